- name: ece
  title: ECE z trzech przedziałów
  section: "Wielkość wady: ECE"
  draw: |
    n = picks(3, 20, 200, 20)
    p = np.array([pick(0.1, 0.25, 0.01), pick(0.4, 0.6, 0.01), pick(0.75, 0.9, 0.01)])
    k = np.round(20 * p + picks(3, -2, 2)) * n // 20
    require(all(k > 0) and all(k < n))
    gap = k / n - p
    require(all(abs(gap) > 0.015) and all(abs(gap) < 0.2) and gap.min() < 0 < gap.max())
    answer = n @ abs(gap) / n.sum()
  statement: |
    Oszacuj ECE z poniższej tabeli.

    | przedział | 1 | 2 | 3 |
    |---|---|---|---|
    | liczba obserwacji | <<n>> |
    | w tym pozytywnych | <<k>> |
    | średnia prognoza | <<p>> |
  steps:
    - points: 1
      text: |
        Odsetki obserwacji pozytywnych to: <<k / n>>.
    - points: 1
      text: |
        Ich odległości od średnich prognoz wynoszą: <<abs(gap)>>.
    - points: 1
      text: |
        Ważymy je liczebnościami: $<<n @ abs(gap)>> / <<n.sum()>> = <<answer>>$.
  mistakes:
    - value: abs(gap).mean()
      why: |
        Przedziały trzeba ważyć ich liczebnościami.
    - value: abs(n @ gap) / n.sum()
      why: |
        Bez wartości bezwzględnych przeciwne błędy się znoszą.

- name: prosta
  title: Co mówi nachylenie kalibracji
  section: "Kierunek wady: nachylenie i wyraz wolny"
  draw: |
    a, b = pick(0.4, 0.8, 0.05), pick(-0.8, -0.1, 0.1)
    p = pick(0.7, 0.95, 0.05)
    z = a * logit(p) + b
    answer = p - sigmoid(z)
  statement: |
    Regresja logistyczna etykiet względem logitu prognozy dała nachylenie <<a>> i dopasowany razem z
    nim wyraz wolny <<b>>. O ile, według tej zależności, prognoza <<p>> zawyża prawdopodobieństwo?
  steps:
    - points: 1
      text: |
        Logit prognozy wynosi <<logit(p)>>.
    - points: 1
      text: |
        Logit po poprawce to $<<a>> \cdot <<logit(p)>> + <<b>> = <<z>>$, czyli prawdopodobieństwo
        <<sigmoid(z)>>.
    - points: 1
      text: |
        Prognoza jest zawyżona o $<<p>> - <<sigmoid(z)>> = <<answer>>$.
  mistakes:
    - value: p - sigmoid(a * p + b)
      why: |
        Nachylenie mnoży logit prognozy, a nie samą prognozę.

- name: przypadek
  title: ECE modelu skalibrowanego
  section: Ile daje sam przypadek
  draw: |
    p = pick(0.05, 0.95, 0.005)
    require(p != 0.5)
    chance = np.array([(1 - p) ** 3, 3 * p * (1 - p) ** 2, 3 * p**2 * (1 - p), p**3])
    gap = abs(np.arange(4) / 3 - p)
    answer = chance @ gap
  statement: |
    Model jest skalibrowany i każdej obserwacji daje prognozę <<p>>. Szacujemy jego ECE z jednego
    przedziału, do którego trafiły trzy niezależne obserwacje. Oblicz wartość oczekiwaną tego
    oszacowania.
  steps:
    - points: 1
      text: |
        Liczba obserwacji pozytywnych wynosi 0, 1, 2 albo 3, z prawdopodobieństwami: <<chance>>.
    - points: 1
      text: |
        Oszacowanie ECE to wtedy odległość odsetka od prognozy: <<gap>>.
    - points: 1
      text: |
        Suma iloczynów wynosi <<answer>>, choć prawdziwe ECE jest zerem.
  mistakes:
    - value: 0
      why: |
        Zerem jest ECE w populacji. Oszacowanie z próby jest średnio zawyżone.

- name: test
  title: Wartość p w teście kalibracji
  section: Ile daje sam przypadek
  draw: |
    draws = rng.choice([49, 79, 99, 149, 199])
    top = np.sort(picks(8, 0.04, 0.095, 0.001))[::-1]
    observed = top[pick(1, 6)]
    m = sum(top >= observed)
    answer = (m + 1) / (draws + 1)
  statement: |
    Model ma na zbiorze testowym ECE równe <<observed>>. Etykiety wylosowano <<draws>> razy według
    jego prognoz i za każdym razem obliczono ECE. Osiem największych wyników z tych losowań to:
    <<top>>. Oblicz wartość p w teście hipotezy, że model jest skalibrowany.
  steps:
    - points: 1
      text: |
        Przeciw hipotezie świadczy duże ECE, więc liczymy losowania z wynikiem co najmniej takim jak
        zmierzony.
    - points: 1
      text: |
        Razem z remisem jest ich $m = <<m>>$.
    - points: 1
      text: |
        Doliczamy prawdziwe dane: $(m + 1) / (M + 1) = <<m + 1>> / <<draws + 1>> = <<answer>>$.
  mistakes:
    - value: m / (draws + 1)
      why: |
        Pominięto remis albo nie doliczono prawdziwych danych.

- name: wykres
  title: ECE na tle przypadku
  section: Ile daje sam przypadek
  points: 2
  draw: |
    tail = [pick(9, 15), pick(2, 3), pick(0, 1)]
    start = [pick(3, 9), pick(20, 28), pick(18, 24)]
    counts = np.array([start[0], start[1], 99 - sum(start) - sum(tail), start[2], *tail])
    first_beyond = pick(3, 6)
    observed = (first_beyond + 1) / 100
    beyond = counts[first_beyond:].sum()
    p_value = (beyond + 1) / 100
    shown = p_value <= 0.05
    require(beyond != 4)
  plot: |
    bars = ax.bar(np.arange(1, 8) / 100, counts, 0.01, align="edge", color="#BBBBBB",
                  edgecolor="white")
    ax.bar_label(bars)
    ax.axvline(observed, color=COLORS["positive"], linestyle="--", label="ECE modelu")
    ax.set(xlabel="ECE", ylabel="liczba losowań", ylim=(0, 60), xticks=np.arange(1, 9) / 100)
    ax.legend(loc="upper left")
  alt: |
    Histogram ECE w siedmiu przedziałach o szerokości 0,01, od 0,01 do 0,08. Liczby losowań to
    kolejno: <<counts>>. Pionowa linia, czyli ECE modelu, stoi przy <<observed>>.
  statement: |
    Etykiety wylosowano 99 razy według prognoz modelu i za każdym razem obliczono ECE. Histogram
    pokazuje te wyniki, a linia wskazuje ECE obliczone z prawdziwych etykiet. Co z tego wynika przy poziomie
    istotności 0,05?
  hint: |
    Policz losowania, w których ECE wyszło co najmniej tak duże jak zmierzone. Zastanów się też,
    czego test nie może wykazać.
  options:
    - text: |
        Wykazano wadę kalibracji, ponieważ sam przypadek zbyt rzadko daje tak duże ECE.
      right: shown
      why: |
        Wadę uznajemy za wykazaną, gdy wartość p nie przekracza 0,05. Tutaj wynosi ona
        $(<<beyond>> + 1) / 100 = <<p_value>>$.
    - text: |
        Nie wykazano wady kalibracji, ponieważ sam przypadek dość często daje tak duże ECE.
      right: not shown
      why: |
        Taki wniosek wyciągamy, gdy wartość p przekracza 0,05. Tutaj wynosi ona
        $(<<beyond>> + 1) / 100 = <<p_value>>$.
    - text: |
        Wykazano wadę kalibracji, ponieważ model skalibrowany miałby ECE równe zeru.
      why: |
        Histogram pokazuje właśnie ECE modelu skalibrowanego i leży w całości powyżej zera.
    - text: |
        Wykazano, że model jest skalibrowany, ponieważ jego ECE wynosi tylko kilka setnych.
      why: |
        Test może wadę wykazać albo jej nie wykazać, ale nie dowodzi jej braku. Sama wielkość ECE
        niczego nie rozstrzyga.

- name: raport
  title: Raport o pomiarze kalibracji
  section: "Kierunek wady: nachylenie i wyraz wolny"
  points: 2
  draw: |
    a, b = pick(1.4, 1.8, 0.1), pick(0.1, 0.3, 0.05)
    b0 = pick(-0.35, -0.2, 0.05)
    ece, other = pick(0.05, 0.07, 0.005), pick(0.01, 0.03, 0.005)
  statement: |
    Raport ocenia las losowy na dużym zbiorze testowym, w którym większość prognoz jest niska.
    Prosta kalibracji ma nachylenie $a = <<a>>$ i wyraz wolny $b = <<b>>$. Wyraz wolny przy
    nachyleniu 1 wynosi $b_0 = <<b0>>$. ECE lasu to <<ece>>, a ECE regresji logistycznej na tym
    samym zbiorze to <<other>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Prosta kalibracji jest poprawką, którą trzeba nałożyć na logity. Przypomnij sobie, czym $b$
    różni się od $b_0$.
  conclusions:
    - sound: |
        Las jest niedostatecznie pewny: jego logity są zbyt skupione.
      faulty: |
        Las jest zbyt pewny: jego logity są zbyt rozrzucone.
      why: |
        Nachylenie większe od 1 oznacza, że logity trzeba rozciągnąć, czyli że są zbyt skupione.
    - sound: |
        Średnia prognoza lasu jest wyższa od częstości klasy.
      faulty: |
        Średnia prognoza lasu jest niższa od częstości klasy.
      why: |
        O średniej mówi $b_0$, a nie $b$. Jest ono ujemne, więc logity trzeba obniżyć.
    - sound: |
        Według prostej kalibracji prognozę 0,2 należy zamienić na około
        <<round(sigmoid(a * logit(0.2) + b), 2)>>.
      faulty: |
        Według prostej kalibracji prognozę 0,2 należy zamienić na około <<round(a * 0.2 + b, 2)>>.
      why: |
        Prosta działa na logitach, a nie na prognozach. Poprawiony logit wynosi
        <<a * logit(0.2) + b>> i trzeba go jeszcze wstawić do sigmoidy.
    - sound: |
        Z mniejszego ECE regresji logistycznej nie wynika, że ma ona mniejszy log-loss niż las.
      faulty: |
        Z mniejszego ECE regresji logistycznej wynika, że ma ona mniejszy log-loss niż las.
      why: |
        ECE nie uwzględnia dyskryminacji. Bardzo małe ECE ma nawet prognoza stała.

- name: dowod
  title: Własności miar kalibracji
  section: "Wielkość wady: ECE"
  statement: |
    Rozstrzygnij, czy poniższe zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj
    kontrprzykład albo inaczej je obal. Punkty są za uzasadnienie.
  cases:
    - name: od-dolu
      practice: true
      statement: |
        > Przy każdym podziale na przedziały ECE jest co najmniej równe wartości bezwzględnej
        > różnicy między częstością klasy a średnią prognozą.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Niech $D_j$ będzie sumą różnic $y - p$ w przedziale $j$. Wtedy
            $\mathrm{ECE} = \sum_j |D_j| / N$, a częstość minus średnia prognoza to
            $\sum_j D_j / N$.
        - points: 1,5
          text: |
            Wartość bezwzględna sumy nie przekracza sumy wartości bezwzględnych.
    - name: ece-zero
      practice: true
      statement: |
        > Jeśli ECE obliczone dla całej populacji wynosi zero, to model jest skalibrowany.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech połowa populacji ma prognozę 0,1 i odsetek pozytywnych 0,4, a połowa prognozę 0,4
            i odsetek 0,1. Model nie jest skalibrowany.
        - points: 1,5
          text: |
            Jeśli obie prognozy trafią do jednego przedziału, średnia prognoza i odsetek wyniosą w
            nim po 0,25, więc ECE będzie zerem.
    - name: laczenie
      statement: |
        > Połączenie dwóch sąsiednich przedziałów w jeden nie może zwiększyć ECE.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Przedział wnosi do ECE $|D| / N$, gdzie $D$ jest sumą różnic $y - p$ jego obserwacji. Po
            połączeniu sumy $D_1$ i $D_2$ się dodają.
        - points: 1,5
          text: |
            Ponieważ $|D_1 + D_2| \le |D_1| + |D_2|$, a pozostałe składniki się nie zmieniają, ECE
            nie rośnie.
    - name: nachylenie
      statement: |
        > Jeśli logity wszystkich prognoz pomnożymy przez 2, to nachylenie kalibracji zmaleje do
        > połowy. Zakładamy, że prosta kalibracji jest wyznaczona jednoznacznie.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Dla dawnego logitu $z$ mamy $az + b = (a/2) \cdot 2z + b$. Para $(a/2; b)$ daje więc z
            nowych logitów te same poprawione prognozy co para $(a; b)$ z dawnych.
        - points: 1,5
          text: |
            Dostępne poprawione prognozy są zatem te same i ten sam ich zestaw najlepiej pasuje do
            etykiet. Odpowiada mu teraz nachylenie $a/2$.
    - name: wyraz-wolny
      statement: |
        > Jeśli prosta kalibracji ma dodatnie nachylenie i dodatni wyraz wolny $b$, to podnosi każdą
        > prognozę.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy $a = 2$, $b = 0{,}5$ i prognozę 0,2, której logit wynosi −1,386.
        - points: 1,5
          text: |
            Poprawiony logit to −2,273, czyli prognoza spada do 0,093. Znak $b$ mówi tylko o
            poprawce przy prognozie 0,5.
    - name: proba
      statement: |
        > Model, który podaje prawdziwe prawdopodobieństwa, ma na każdym zbiorze testowym ECE równe
        > zeru.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech prawdziwe prawdopodobieństwo i prognoza wynoszą zawsze 0,5, a zbiór testowy ma
            trzy obserwacje.
        - points: 1,5
          text: |
            Odsetek pozytywnych wynosi 0, $1/3$, $2/3$ albo 1, więc ECE to co najmniej $1/6$.
