- name: nadwyzka
  title: Nadwyżka obserwacji pozytywnych
  section: Alarm i naprawa
  digits: 2
  draw: |
    n = picks(3, 50, 400, 50)
    p = np.array([pick(0.02, 0.08, 0.02), pick(0.1, 0.25, 0.05), pick(0.3, 0.5, 0.1)])
    expected, variance = n @ p, n @ (p * (1 - p))
    observed = round(expected) + pick(8, 35)
    answer = (observed - expected) / sqrt(variance)
  statement: |
    Liczba złych kredytów z pewnego miesiąca wyniosła <<observed>>. Prognozy dla kredytów z tego
    miesiąca podaje tabela. O ile odchyleń standardowych ta liczba przewyższa oczekiwaną, jeśli
    prognozy są prawdziwymi prawdopodobieństwami, a kredyty są niezależne?

    | prognoza | <<p>> |
    |---|---|---|---|
    | liczba kredytów | <<n>> |
  steps:
    - points: 1
      text: |
        Oczekiwana liczba złych kredytów to suma prognoz: <<expected>>.
    - points: 1
      text: |
        Wariancja to $\sum_i p_i (1 - p_i) = <<variance>>$.
    - points: 1
      text: |
        $Z = (<<observed>> - <<expected>>) / \sqrt{<<variance>>} = <<answer>>$.
  mistakes:
    - value: (observed - expected) / sqrt(expected)
      why: |
        W wariancji pominięto czynnik $1 - p_i$.

- name: fpr-grup
  title: Kalibracja a równość błędów
  section: Kalibracja nie zapewnia równych błędów
  draw: |
    low, high = pick(0.1, 0.3, 0.05), pick(0.6, 0.8, 0.05)
    a, b = pick(0.4, 0.6, 0.05), pick(0.1, 0.3, 0.05)
    share = np.array([a, b])
    false, negative = share * (1 - high), share * (1 - high) + (1 - share) * (1 - low)
    fpr = false / negative
    answer = fpr[0] - fpr[1]
  statement: |
    Model daje tylko prognozy <<low>> i <<high>> i jest skalibrowany w każdej z dwóch grup, A i B.
    Odsetek osób z wyższą prognozą wynosi <<a>> w grupie A i <<b>> w grupie B. Decyzja jest
    pozytywna, gdy prognoza przekracza 0,5. O ile FPR w grupie A jest wyższe niż w grupie B?
  steps:
    - points: 1
      text: |
        Z kalibracji wynika, że odsetek obserwacji negatywnych przy wyższej prognozie to
        <<1 - high>>. Fałszywe alarmy stanowią zatem $<<a>> \cdot <<1 - high>> = <<false[0]>>$ grupy
        A i $<<b>> \cdot <<1 - high>> = <<false[1]>>$ grupy B.
    - points: 1
      text: |
        Wszystkie obserwacje negatywne stanowią
        $<<false[0]>> + <<1 - a>> \cdot <<1 - low>> = <<negative[0]>>$ grupy A i
        $<<false[1]>> + <<1 - b>> \cdot <<1 - low>> = <<negative[1]>>$ grupy B.
    - points: 1
      text: |
        FPR wynosi <<fpr[0]>> i <<fpr[1]>>, a różnica <<answer>>.
  mistakes:
    - value: false[0] - false[1]
      why: |
        FPR liczy się wśród obserwacji negatywnych, a nie w całej grupie.

- name: em
  title: Jedna iteracja algorytmu EM
  section: Nowa częstość bez etykiet
  starred: true
  draw: |
    old, current = pick(0.1, 0.25, 0.05), pick(0.3, 0.45, 0.05)
    p = np.sort(picks(3, 0.1, 0.8, 0.1))
    factor = current / (1 - current) / (old / (1 - old))
    q = factor * p / (factor * p + 1 - p)
    answer = q.mean()
  statement: |
    Model uczono przy częstości klasy <<old>>. Trzem nowym obserwacjom daje prognozy: <<p>>. Bieżące
    oszacowanie nowej częstości to <<current>>. Ile wyniesie ono po jednej iteracji algorytmu EM?
  steps:
    - points: 1
      text: |
        Korekta częstości mnoży każdą szansę przez
        $(<<current>> / <<1 - current>>) / (<<old>> / <<1 - old>>) = <<factor>>$.
    - points: 1
      text: |
        Krok E daje poprawione prognozy: <<q>>.
    - points: 1
      text: |
        Krok M to ich średnia: <<answer>>.
  mistakes:
    - value: p.mean()
      why: |
        Pominięto krok E.

- name: wagi-waznosci
  title: Strata po dryfie cech
  section: Ocena po dryfie cech
  starred: true
  draw: |
    n = picks(3, 100, 600, 50)
    total = np.array(
        [round(size * loss) for size, loss in zip(n, picks(3, 0.2, 0.8, 0.02), strict=True)]
    )
    new = picks(2, 0.1, 0.45, 0.05)
    new = np.append(new, round(1 - new.sum(), 2))
    weights = new / (n / n.sum())
    answer = new @ (total / n)
  statement: |
    Zachodzi dryf cech: zmieniają się tylko udziały trzech segmentów klientów. Oszacuj log-loss
    modelu w nowej populacji.

    | segment | A | B | C |
    |---|---|---|---|
    | obserwacje w starym zbiorze testowym | <<n>> |
    | suma ich strat logarytmicznych | <<total>> |
    | udział w nowej populacji | <<new>> |
  steps:
    - points: 1
      text: |
        Oczekiwana strata w każdym segmencie się nie zmienia, więc wystarczy zważyć segmenty nowymi
        udziałami. Ten sam wynik dają wagi ważności, czyli ilorazy nowych i starych udziałów:
        <<weights>>.
    - points: 1
      text: |
        Średnie straty w segmentach wynoszą: <<total / n>>.
    - points: 1
      text: |
        Ich średnia ważona nowymi udziałami to <<answer>>.
  mistakes:
    - value: total.sum() / n.sum()
      why: |
        To log-loss w starej populacji.

- name: wykres
  title: Rodzaj dryfu
  section: Trzy rodzaje dryfu
  points: 2
  draw: |
    healthy = np.array([pick(70, 90, 10), pick(40, 60, 10), pick(20, 30, 10)])
    sick = np.array([pick(5, 10, 5), pick(15, 20, 5), pick(30, 40, 5)])
    drift = rng.choice(["prior", "features", "concept", "none"])
    factors = {"prior": (1, pick(2, 3)), "features": (picks(3, 1, 3),) * 2, "none": (2, 2)}
    if drift == "concept":
        moved = np.array([pick(20, 30, 5), pick(5, 10, 5), -pick(10, 20, 5)])
        new_healthy, new_sick = healthy - moved, sick + moved
    else:
        new_healthy, new_sick = healthy * factors[drift][0], sick * factors[drift][1]
  plot: |
    places = np.array([0, 1, 2, 3.6, 4.6, 5.6])
    left = ax.bar(places - 0.22, [*healthy, *new_healthy], 0.44, label="zdrowi",
                  color=COLORS["negative"])
    right = ax.bar(places + 0.22, [*sick, *new_sick], 0.44, label="chorzy", color="white",
                   hatch="///", edgecolor=COLORS["positive"])
    ax.bar_label(left, fontsize=9)
    ax.bar_label(right, fontsize=9)
    ax.set_xticks(places, ["niski", "średni\ndawniej", "wysoki", "niski", "średni\nteraz", "wysoki"])
    ax.set(xlabel="poziom markera", ylabel="liczba pacjentów")
    ax.tick_params(labelsize=9)
    ax.margins(y=0.3)
    ax.grid(False)
    ax.legend(ncols=2, loc="upper left")
  alt: |
    Liczby pacjentów z markerem niskim, średnim i wysokim. Dawniej zdrowi: <<healthy>>, a chorzy:
    <<sick>>. Teraz zdrowi: <<new_healthy>>, a chorzy: <<new_sick>>.
  statement: |
    Jedyną cechą pacjenta jest poziom markera. Wykres pokazuje wszystkich pacjentów przychodni
    dawniej i teraz. Pomiń wahania losowe. Co się zmieniło?
  hint: |
    Sprawdź, co zostało takie samo: odsetek chorych przy każdym poziomie markera, proporcje poziomów
    w każdej klasie czy proporcje poziomów ogółem.
  options:
    - text: |
        Zaszedł dryf częstości.
      right: drift == "prior"
      why: |
        Przy dryfie częstości wszystkie słupki jednej klasy zmieniają się tyle samo razy, ale
        mnożniki obu klas są różne. Tutaj liczby zdrowych pomnożyły się kolejno przez:
        <<(new_healthy / healthy).round(2)>>, a liczby chorych przez:
        <<(new_sick / sick).round(2)>>.
    - text: |
        Zaszedł dryf cech.
      right: drift == "features"
      why: |
        Przy dryfie cech zmieniają się proporcje poziomów markera, ale przy każdym poziomie obie
        klasy mają ten sam mnożnik. Tutaj liczby zdrowych pomnożyły się kolejno przez:
        <<(new_healthy / healthy).round(2)>>, a liczby chorych przez:
        <<(new_sick / sick).round(2)>>.
    - text: |
        Zaszedł dryf pojęcia w czystej postaci.
      right: drift == "concept"
      why: |
        Przy czystym dryfie pojęcia proporcje poziomów markera zostają, a zmienia się odsetek
        chorych przy danym poziomie. Tutaj liczby zdrowych pomnożyły się kolejno przez:
        <<(new_healthy / healthy).round(2)>>, a liczby chorych przez:
        <<(new_sick / sick).round(2)>>.
    - text: |
        Zmieniła się tylko liczba pacjentów, więc dryfu nie ma.
      right: drift == "none"
      why: |
        Bez dryfu wszystkie słupki zmieniają się tyle samo razy. Tutaj liczby zdrowych pomnożyły się
        kolejno przez: <<(new_healthy / healthy).round(2)>>, a liczby chorych przez:
        <<(new_sick / sick).round(2)>>.

- name: raport
  title: Raport z monitorowania modelu
  section: Alarm i naprawa
  points: 2
  draw: |
    n, p = pick(400, 900, 100), rng.choice([0.1, 0.2])
    bad = round(n * p) + pick(40, 60)
    groups = pick(60, 140, 20)
    z = (bad - n * p) / sqrt(n * p * (1 - p))
  statement: |
    Raport podsumowuje rok pracy modelu kredytowego. W pewnym segmencie jest <<n>> niezależnych
    kredytów, każdy z prognozą <<p>>, a liczba złych wyniosła <<bad>>. Rozkłady cech i prognoz w
    całym banku się nie zmieniły. Osobno zespół planuje sprawdzić kalibrację w <<groups>>
    rozłącznych grupach, w każdej z marginesem błędu na poziomie 95%.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Oblicz oczekiwaną liczbę złych kredytów i jej odchylenie standardowe. Przypomnij sobie, który
    dryf widać tylko w etykietach.
  conclusions:
    - sound: |
        Nadwyżka złych kredytów w segmencie, wyrażona w odchyleniach standardowych, wynosi około
        <<round(z, 2)>>.
      faulty: |
        Nadwyżka złych kredytów w segmencie, wyrażona w odchyleniach standardowych, wynosi około
        <<round((bad - n * p) / (n * p * (1 - p)), 2)>>.
      why: |
        Nadwyżkę <<bad - n * p>> dzielimy przez pierwiastek z wariancji, która wynosi
        <<n * p * (1 - p)>>, a nie przez samą wariancję.
    - sound: |
        Niezmienione rozkłady cech i prognoz nie wykluczają dryfu pojęcia.
      faulty: |
        Niezmienione rozkłady cech i prognoz wykluczają dryf pojęcia.
      why: |
        Przy dryfie pojęcia te same cechy oznaczają inne ryzyko. Widać to dopiero w etykietach.
    - sound: |
        Jeśli model jest skalibrowany w każdej grupie, to oczekiwana liczba grup, które wyjdą poza
        margines, wynosi około <<groups // 20>>.
      faulty: |
        Jeśli model jest skalibrowany w każdej grupie, to oczekiwana liczba grup, które wyjdą poza
        margines, wynosi około 0.
      why: |
        Margines na poziomie 95% zawodzi średnio raz na dwadzieścia grup, także wtedy, gdy model nie
        ma wady.
    - sound: |
        Jeśli model jest skalibrowany wśród młodszych i wśród starszych klientów, to przy wspólnym
        progu FPR w tych grupach może być różne.
      faulty: |
        Jeśli model jest skalibrowany wśród młodszych i wśród starszych klientów, to przy wspólnym
        progu FPR w tych grupach jest takie samo.
      why: |
        FPR zależy także od tego, jak wiele osób w grupie ma wysokie prognozy. Kalibracja w grupach
        nie zapewnia równości błędów.
    - sound: |
        Gdyby zaszedł sam dryf częstości, AUC modelu pozostałoby takie samo.
      faulty: |
        Gdyby zaszedł sam dryf częstości, AUC modelu mogłoby wyraźnie spaść.
      why: |
        Przy dryfie częstości każda klasa wygląda jak dawniej, więc odsetek poprawnych par się nie
        zmienia. Psuje się kalibracja.

- name: dowod
  title: Grupy i dryf
  section: Trzy rodzaje dryfu
  statement: |
    Cechy i prognozy przyjmują skończenie wiele wartości. Wszystkie miary dotyczą całych populacji,
    a każdy dryf zachodzi w czystej postaci. Rozstrzygnij, czy poniższe zdanie jest prawdziwe. Jeśli
    tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je obal. Punkty są za
    uzasadnienie.
  cases:
    - name: z-grup-do-calosci
      practice: true
      statement: |
        > Jeśli populacja dzieli się na dwie rozłączne grupy i model jest skalibrowany w każdej z
        > nich, to jest skalibrowany w całej populacji.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Ustalmy prognozę $v$. Jeśli dostaje ją $n_1$ osób z pierwszej grupy i $n_2$ z drugiej,
            to pozytywnych jest wśród nich $n_1 v + n_2 v$.
        - points: 1,5
          text: |
            Po podzieleniu przez $n_1 + n_2$ dostajemy odsetek $v$, i to dla każdej prognozy.
    - name: z-calosci-do-grup
      practice: true
      statement: |
        > Jeśli model jest skalibrowany w całej populacji, to jest skalibrowany w każdej jej grupie.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech w dwóch równych grupach odsetki pozytywnych wynoszą 0,1 i 0,3, a model niech
            każdemu podaje 0,2.
        - points: 1,5
          text: |
            W całej populacji odsetek wynosi 0,2, więc model jest skalibrowany. W żadnej z grup
            prognoza nie zgadza się jednak z odsetkiem.
    - name: czestosc-tpr
      statement: |
        > Dryf częstości nie zmienia czułości ani FPR ustalonej reguły decyzyjnej, która korzysta
        > tylko z cech.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Reguła podnosi alarm dla ustalonego zbioru wartości cech. Czułość to udział tych
            wartości w klasie pozytywnej, a FPR w negatywnej.
        - points: 1,5
          text: |
            Obie liczby zależą więc tylko od rozkładów cech w klasach, a te przy dryfie częstości
            się nie zmieniają.
    - name: rowne-bledy
      statement: |
        > Jeśli reguła ma w dwóch grupach tę samą dodatnią czułość i to samo dodatnie FPR, a
        > częstości klasy w grupach są różne i leżą ściśle między 0 a 1, to precyzje w grupach są
        > różne.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Przy częstości $\pi$ stosunek alarmów prawdziwych do fałszywych wynosi
            $(\mathrm{TPR}/\mathrm{FPR}) \cdot \pi/(1 - \pi)$. Jest to szansa odpowiadająca
            precyzji.
        - points: 1,5
          text: |
            Pierwszy czynnik jest w obu grupach ten sam i dodatni, a drugi ściśle rośnie wraz z
            $\pi$. Szanse, a więc i precyzje, są różne.
    - name: cechy-kalibracja
      statement: |
        > Każdy model skalibrowany pozostaje skalibrowany po dryfie cech.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech cecha ma dwie równie częste wartości, z prawdziwymi prawdopodobieństwami 0,1 i
            0,5. Model podający zawsze 0,3 jest skalibrowany.
        - points: 1,5
          text: |
            Gdy udział drugiej wartości wzrośnie do 0,75, odsetek pozytywnych wyniesie 0,4, a
            prognoza nadal 0,3.
    - name: pojecie-czestosc
      statement: |
        > Dryf pojęcia zawsze zmienia częstość klasy pozytywnej.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech cecha ma dwie równie częste wartości, a ich prawdziwe prawdopodobieństwa zmienią
            się z 0,1 i 0,5 na 0,5 i 0,1. Jest to dryf pojęcia.
        - points: 1,5
          text: |
            Częstość klasy przed zmianą i po niej wynosi 0,3.
