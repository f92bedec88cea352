- name: poprawa
  title: Wskaźnik poprawy dla błędu kwadratowego
  section: Kiedy opłaca się mówić prawdę
  draw: |
    y = np.array(rng.sample([1, 1, 0, 0, 0], 5))
    p = picks(5, 0.1, 0.9, 0.1)
    brier = ((p - y) ** 2).mean()
    answer = 1 - brier / 0.24
    require(0.1 < answer < 0.9)
  statement: |
    Oblicz, o jaką część wskaźnik Briera modelu jest niższy od wskaźnika Briera prognozy stałej,
    równej częstości klasy w tych danych.

    | obserwacja | 1 | 2 | 3 | 4 | 5 |
    |---|---|---|---|---|---|
    | etykieta | <<y>> |
    | prognoza | <<p>> |
  steps:
    - points: 1
      text: |
        Kwadraty błędów to: <<(p - y) ** 2>>, a ich średnia wynosi <<brier>>.
    - points: 1
      text: |
        Częstość klasy to 0,4, więc prognoza stała ma wskaźnik Briera $0{,}4 \cdot 0{,}6 = 0{,}24$.
    - points: 1
      text: |
        Wskaźnik poprawy wynosi $1 - <<brier>> / 0{,}24 = <<answer>>$.
  mistakes:
    - value: 1 - brier / 0.25
      why: |
        Za odniesienie wzięto prognozę 0,5, a nie częstość klasy.

- name: oczekiwana
  title: Ile daje przesada przy błędzie bezwzględnym
  section: Kiedy opłaca się mówić prawdę
  draw: |
    q = pick(0.55, 0.85, 0.01)
    p = pick(0.9, 0.99, 0.01)
    honest, bold = 2 * q * (1 - q), q * (1 - p) + (1 - q) * p
    answer = honest - bold
  statement: |
    Synoptyk wie, że deszcz spadnie z prawdopodobieństwem $q = <<q>>$. Stratą prognozy $p$ jest błąd
    bezwzględny $|p - y|$, gdzie $y = 1$ oznacza deszcz, a $y = 0$ jego brak. O ile synoptyk
    zmniejszy oczekiwaną stratę, jeśli zamiast $q$ ogłosi <<p>>?
  steps:
    - points: 1
      text: |
        Przy prognozie $p$ oczekiwana strata wynosi $q(1 - p) + (1 - q)p$.
    - points: 1
      text: |
        Dla $p = q$ jest to <<honest>>, a dla $p = <<p>>$ tylko <<bold>>.
    - points: 1
      text: |
        Strata maleje o <<answer>>, co pokazuje, że ta reguła nie jest właściwa.
  mistakes:
    - value: (p - q) ** 2
      why: |
        O tyle zmieniłby się, i to w górę, oczekiwany błąd kwadratowy.

- name: mcb
  title: Błąd kalibracji w rozkładzie straty
  section: Rozkład w populacji
  starred: true
  digits: 4
  draw: |
    share = picks(2, 0.2, 0.4, 0.05)
    share = np.append(share, round(1 - share.sum(), 2))
    p, rate = np.sort(picks(3, 0.1, 0.9, 0.1)), np.sort(picks(3, 0.1, 0.9, 0.05))
    require(all(p != rate))
    answer = share @ (p - rate) ** 2
  statement: |
    Model podaje trzy różne prognozy. O ile zmaleje jego oczekiwany błąd kwadratowy po idealnej kalibracji?

    | prognoza | <<p>> |
    |---|---|---|---|
    | udział w populacji | <<share>> |
    | odsetek pozytywnych | <<rate>> |
  steps:
    - points: 1
      text: |
        Kalibracja zastępuje prognozę $P$ odsetkiem pozytywnych $C$ i usuwa składnik
        $\mathrm{MCB} = \mathbb{E}[(P - C)^2]$.
    - points: 1
      text: |
        Kwadraty różnic to: <<(p - rate) ** 2>>.
    - points: 1
      text: |
        Ich średnia ważona udziałami wynosi <<answer>>.
  mistakes:
    - value: share @ abs(p - rate)
      why: |
        Różnice trzeba podnieść do kwadratu.

- name: dsc
  title: Dyskryminacja i niepewność
  section: Rozkład w populacji
  starred: true
  draw: |
    share, low, high = pick(0.2, 0.45, 0.05), pick(0.05, 0.3, 0.05), pick(0.55, 0.9, 0.05)
    prevalence = (1 - share) * low + share * high
    dsc = (1 - share) * (low - prevalence) ** 2 + share * (high - prevalence) ** 2
    unc = prevalence * (1 - prevalence)
    answer = dsc / unc
  statement: |
    Skalibrowany model podaje tylko dwie prognozy: <<low>> i <<high>>. Odsetek obserwacji z wyższą
    prognozą wynosi w populacji <<share>>. Oblicz iloraz DSC/UNC z rozkładu oczekiwanego błędu kwadratowego.
  steps:
    - points: 1
      text: |
        Model jest skalibrowany, więc częstość klasy to średnia prognoza: $\pi = <<prevalence>>$.
        Stąd $\mathrm{UNC} = \pi(1 - \pi) = <<unc>>$.
    - points: 1
      text: |
        $\mathrm{DSC} = <<share>> \cdot <<high - prevalence>>^2 + <<1 - share>> \cdot <<low - prevalence>>^2 = <<dsc>>$.
    - points: 1
      text: |
        Iloraz wynosi <<answer>>. Przy $\mathrm{MCB} = 0$ jest to zarazem wskaźnik poprawy.
  mistakes:
    - value: 1 - answer
      why: |
        To część niepewności, która zostaje, a nie ta, którą model usuwa.

- name: wykres
  title: Najlepszy model na wykresie rozkładu straty
  section: Skąd się bierze strata
  digits: 2
  tolerance: 0
  draw: |
    prevalence = pick(0.3, 0.5, 0.1)
    mcb, dsc = picks(4, 0.01, 0.08, 0.01), picks(4, 0.02, 0.1, 0.01)
    gain = dsc - mcb
    best = gain.argmax()
    unc = prevalence * (1 - prevalence)
    answer = unc - gain[best]
    require(gain[best] - np.sort(gain)[2] > 0.005 and mcb.argmin() != dsc.argmax())
  plot: |
    ax.plot(mcb, dsc, "o", color=COLORS["logistic"])
    for name, point in zip("ABCD", zip(mcb, dsc, strict=True), strict=True):
        ax.annotate(name, point, (5, 4), textcoords="offset points")
    ax.set(xlabel="błąd kalibracji (MCB)", ylabel="dyskryminacja (DSC)")
    ax.set(xticks=np.linspace(0, 0.09, 10), yticks=np.linspace(0, 0.11, 12))
    ax.tick_params(labelsize=9)
  alt: |
    Cztery punkty, oznaczone literami A, B, C i D. Ich MCB to kolejno: <<mcb>>, a DSC: <<dsc>>.
  statement: |
    Wykres pokazuje składniki wskaźnika Briera czterech modeli, ocenionych na tym samym zbiorze.
    Częstość klasy pozytywnej wynosi w nim <<prevalence>>. Oblicz najniższy ze wskaźników Briera
    tych modeli.
  steps:
    - points: 1
      text: |
        Niepewność to wskaźnik Briera prognozy stałej:
        $\mathrm{UNC} = <<prevalence>> \cdot (1 - <<prevalence>>) = <<unc>>$.
    - points: 1
      text: |
        Najlepszy jest model o największej różnicy $\mathrm{DSC} - \mathrm{MCB}$. Dla kolejnych
        modeli wynosi ona: <<gain>>.
    - points: 1
      text: |
        Najniższy wskaźnik Briera to $<<unc>> - <<gain[best]>> = <<answer>>$.
  mistakes:
    - value: unc - gain[mcb.argmin()]
      why: |
        To wynik modelu najlepiej skalibrowanego, który ma jednak małą dyskryminację.
    - value: unc - gain[dsc.argmax()]
      why: |
        To wynik modelu o największej dyskryminacji, który ma jednak duży błąd kalibracji.
    - value: unc - dsc.max()
      why: |
        Taki wynik byłby osiągalny dopiero po idealnej kalibracji.

- name: raport
  title: Raport o rozkładzie straty
  section: Skąd się bierze strata
  points: 2
  draw: |
    unc = rng.choice([0.16, 0.21, 0.24, 0.25])
    dsc_a, mcb_a = pick(0.08, 0.11, 0.005), pick(0.02, 0.03, 0.002)
    dsc_b, mcb_b = pick(0.02, 0.04, 0.005), pick(0.002, 0.008, 0.002)
    brier_a, brier_b = unc - dsc_a + mcb_a, unc - dsc_b + mcb_b
    require(abs(brier_a / unc - 0.5) > 0.05)
  statement: |
    Raport porównuje dwa modele na tym samym dużym zbiorze. Prognoza stała, równa częstości klasy,
    ma na nim wskaźnik Briera <<unc>>.

    | model | wskaźnik Briera | DSC |
    |---|---|---|
    | A | <<brier_a>> | <<dsc_a>> |
    | B | <<brier_b>> | <<dsc_b>> |

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Z równości strata = UNC − DSC + MCB oblicz brakujący składnik obu modeli.
  conclusions:
    - sound: |
        Mniejszy błąd kalibracji ma model B, choć jego wskaźnik Briera jest wyższy.
      faulty: |
        Mniejszy błąd kalibracji ma model A, ponieważ jego wskaźnik Briera jest niższy.
      why: |
        Z rozkładu straty MCB wynosi <<mcb_a>> w modelu A i <<mcb_b>> w modelu B. Niższy wskaźnik
        Briera nie oznacza lepszej kalibracji.
    - sound: |
        Po idealnej kalibracji wskaźnik Briera modelu B wyniósłby <<unc - dsc_b>>.
      faulty: |
        Po idealnej kalibracji wskaźnik Briera modelu B wyniósłby <<mcb_b>>.
      why: |
        Kalibracja usuwa tylko składnik MCB, a zostawia UNC − DSC.
    - sound: |
        Wskaźnik poprawy modelu A względem prognozy stałej wynosi około
        <<round(1 - brier_a / unc, 2)>>.
      faulty: |
        Wskaźnik poprawy modelu A względem prognozy stałej wynosi około <<round(brier_a / unc, 2)>>.
      why: |
        Poprawa to usunięta część straty, czyli $1 - <<brier_a>> / <<unc>>$, a nie część, która
        została.
    - sound: |
        Z tych liczb nie wynika, że model A ma także niższy log-loss.
      faulty: |
        Z tych liczb wynika, że model A ma także niższy log-loss, bo obie reguły są ściśle właściwe.
      why: |
        Dwie reguły właściwe mogą różnie uszeregować modele niedoskonałe. Kilka skrajnych pomyłek
        wystarczy, żeby model A przegrał według log-lossu.

- name: dowod
  title: Własności reguł punktacji
  section: Kiedy opłaca się mówić prawdę
  statement: |
    Etykiety są równe 0 albo 1, a porównywane modele oceniamy na tych samych obserwacjach.
    Rozstrzygnij, czy poniższe zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj
    kontrprzykład albo inaczej je obal. Punkty są za uzasadnienie.
  cases:
    - name: najlepsza-stala
      practice: true
      statement: |
        > Spośród prognoz stałych najniższy wskaźnik Briera ma ta, która jest równa częstości klasy
        > $\pi$ w ocenianym zbiorze.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Prognoza stała $c$ ma wskaźnik Briera $\pi (1 - c)^2 + (1 - \pi) c^2$.
        - points: 1,5
          text: |
            Po przekształceniu jest to $(c - \pi)^2 + \pi (1 - \pi)$. Drugi składnik nie zależy od
            $c$, a pierwszy jest najmniejszy dla $c = \pi$.
    - name: szescian
      practice: true
      statement: |
        > Reguła punktacji $S(p, y) = |p - y|^3$ jest właściwa.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Dla $q = 0{,}8$ prognoza zgodna z prawdą ma oczekiwaną stratę
            $0{,}8 \cdot 0{,}2^3 + 0{,}2 \cdot 0{,}8^3 = 0{,}1088$.
        - points: 1,5
          text: |
            Prognoza 0,7 ma mniejszą: $0{,}8 \cdot 0{,}3^3 + 0{,}2 \cdot 0{,}7^3 = 0{,}0902$.
    - name: stala-etykiety
      statement: |
        > Jeśli do błędu kwadratowego dodamy 5 za każdą obserwację pozytywną, niezależnie od
        > prognozy, to otrzymamy regułę ściśle właściwą.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Przy prawdziwym prawdopodobieństwie $q$ oczekiwana strata prognozy $p$ wynosi
            $(p - q)^2 + q(1 - q) + 5q$.
        - points: 1,5
          text: |
            Od prognozy zależy tylko pierwszy składnik, który jest zerem dla $p = q$ i jest dodatni
            dla każdej innej prognozy.
    - name: srednia-modeli
      statement: |
        > Wskaźnik Briera średniej z prognoz dwóch modeli nie przekracza średniej z ich wskaźników
        > Briera.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Niech $a$ i $b$ będą różnicami między prognozą a etykietą w obu modelach. Dla średniej
            prognoz różnica wynosi $(a + b)/2$.
        - points: 1,5
          text: |
            Mamy $(a^2 + b^2)/2 - (a + b)^2/4 = (a - b)^2/4 \ge 0$. Wystarczy uśrednić tę nierówność
            po obserwacjach.
    - name: dwie-reguly
      statement: |
        > Model o niższym wskaźniku Briera ma zawsze niższy log-loss.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy cztery obserwacje pozytywne. Model A podaje wszystkim 0,5, a model B podaje 0,9;
            0,9; 0,9 i 0,05. Ich wskaźniki Briera to 0,25 i 0,233.
        - points: 1,5
          text: |
            Log-loss modelu A wynosi 0,693, a modelu B aż 0,828, z powodu jednej skrajnej pomyłki.
    - name: skalibrowany-lepszy
      statement: |
        > Model skalibrowany ma zawsze niższy wskaźnik Briera niż model nieskalibrowany.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Przy częstości klasy 0,5 prognoza stała 0,5 jest skalibrowana i ma wskaźnik Briera 0,25.
        - points: 1,5
          text: |
            Model, który pozytywnym podaje 0,9, a negatywnym 0,1, nie jest skalibrowany, a jego
            wskaźnik Briera wynosi 0,01.
