- name: punkt
  title: Punkt krzywej kalibracji
  section: Co ma znaczyć „70%”
  draw: |
    y = np.array(rng.sample([1] * 4 + [0] * 4, 8))
    p = picks(8, 0.05, 0.95, 0.05)
    upper = p > 0.5
    require(0.5 not in p and upper.sum() == 5)
    answer = y[upper].mean() - p[upper].mean()
    require(abs(answer) > 0.04)
  statement: |
    Krzywą kalibracji rysujemy z dwóch przedziałów prognoz: [0; 0,5] i (0,5; 1]. Wyznacz punkt
    krzywej dla górnego przedziału i od jego współrzędnej pionowej odejmij poziomą.

    | obserwacja | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
    |---|---|---|---|---|---|---|---|---|
    | etykieta | <<y>> |
    | prognoza | <<p>> |
  steps:
    - points: 1
      text: |
        Do górnego przedziału należą prognozy: <<p[upper]>>. Ich średnia, czyli współrzędna pozioma,
        to <<p[upper].mean()>>.
    - points: 1
      text: |
        Współrzędna pionowa to odsetek obserwacji pozytywnych:
        $<<y[upper].sum()>> / 5 = <<y[upper].mean()>>$.
    - points: 1
      text: |
        Różnica wynosi <<answer>>. Wartość ujemna oznacza prognozy zawyżone, a dodatnia zaniżone.
  mistakes:
    - value: y[upper].mean() - 0.75
      why: |
        Współrzędną poziomą jest średnia prognoza, a nie środek przedziału.

- name: funkcja
  title: Funkcja kalibracji
  section: Co ma znaczyć „70%”
  draw: |
    share = picks(2, 0.1, 0.45, 0.05)
    share = np.append(share, round(1 - share.sum(), 2))
    eta = np.sort(picks(3, 0.1, 0.9, 0.05))
    low, high = pick(0.05, 0.3, 0.05), pick(0.6, 0.95, 0.05)
    answer = share[1:] @ eta[1:] / share[1:].sum()
  statement: |
    Populacja składa się z trzech grup. Oblicz wartość funkcji kalibracji modelu w punkcie <<high>>.

    | grupa | A | B | C |
    |---|---|---|---|
    | udział w populacji | <<share>> |
    | prawdziwe prawdopodobieństwo | <<eta>> |
    | prognoza modelu | <<low>> | <<high>> | <<high>> |
  steps:
    - points: 1
      text: |
        Prognozę <<high>> dostają grupy B i C, czyli <<share[1:].sum()>> populacji.
    - points: 1
      text: |
        Obserwacje pozytywne z tych grup to
        $<<share[1]>> \cdot <<eta[1]>> + <<share[2]>> \cdot <<eta[2]>> = <<share[1:] @ eta[1:]>>$
        populacji.
    - points: 1
      text: |
        Stąd $c(<<high>>) = <<share[1:] @ eta[1:]>> / <<share[1:].sum()>> = <<answer>>$.
  mistakes:
    - value: eta[1:].mean()
      why: |
        Grupy mają różne udziały, więc średnia musi być ważona.

- name: platt
  title: Próg w skali sprzed kalibracji
  section: Potem, jeśli trzeba, kalibruj
  draw: |
    a, b, t = pick(3, 7, 0.5), pick(-4, -1.5, 0.1), pick(0.15, 0.4, 0.05)
    answer = (logit(t) - b) / a
    require(0.1 < answer < 0.9)
  statement: |
    Skalowanie Platta zamienia wynik $s$ na prognozę $\sigma(as + b)$, gdzie $a = <<a>>$ i
    $b = <<b>>$. Decyzja jest pozytywna, gdy prognoza po kalibracji przekracza <<t>>. Jaki próg
    nałożony wprost na wynik $s$ daje te same decyzje?
  steps:
    - points: 1
      text: |
        Sigmoida jest rosnąca, więc warunek można zapisać jako
        $as + b > \operatorname{logit} <<t>>$.
    - points: 1
      text: |
        Prawa strona to $\ln(<<t>> / <<1 - t>>) = <<logit(t)>>$.
    - points: 1
      text: |
        Ponieważ $a > 0$, próg wynosi $(<<logit(t)>> - <<b>>) / <<a>> = <<answer>>$.
  mistakes:
    - value: (t - b) / a
      why: |
        Pominięto sigmoidę: z $as + b$ trzeba porównać logit progu.

- name: pewnosc
  title: Model zbyt pewny
  section: Co ma znaczyć „70%”
  draw: |
    k, p = pick(1.5, 3, 0.1), pick(0.7, 0.98, 0.01)
    answer = sigmoid(logit(p) / k)
  statement: |
    Logit prognozy pewnego modelu jest zawsze iloczynem logitu prawdziwego prawdopodobieństwa i
    liczby <<k>>. Jakiego odsetka obserwacji pozytywnych należy oczekiwać wśród obserwacji z
    prognozą <<p>>?
  steps:
    - points: 1
      text: |
        Logit prognozy wynosi $\ln(<<p>> / <<1 - p>>) = <<logit(p)>>$.
    - points: 1
      text: |
        Logit prawdziwego prawdopodobieństwa to $<<logit(p)>> / <<k>> = <<logit(p) / k>>$.
    - points: 1
      text: |
        Oczekiwany odsetek wynosi
        $\sigma(<<logit(p) / k>>) = <<answer>>$.
  mistakes:
    - value: sigmoid(logit(p) * k)
      why: |
        Logit pomnożono, a trzeba go podzielić: prawdziwe prawdopodobieństwo leży bliżej 0,5 niż
        prognoza.

- name: wykres
  title: Wada widoczna na krzywej kalibracji
  section: Co ma znaczyć „70%”
  points: 2
  draw: |
    fault = rng.choice(["too sure", "too unsure", "too high", "too low"])
    strength = pick(1.9, 2.6, 0.1)
    slope = {"too sure": 1 / strength, "too unsure": strength}.get(fault, 1)
    shift = {"too high": -ln(strength), "too low": ln(strength)}.get(fault, 0)
    p = np.array([pick(0.1, 0.18, 0.02), pick(0.28, 0.34, 0.02), 0.5,
                  pick(0.66, 0.72, 0.02), pick(0.82, 0.9, 0.02)])
    rate = sigmoid(slope * logit(p) + shift).round(2)
  plot: |
    ax.plot(p, rate, "o-", color=COLORS["logistic"])
    unit_square(ax, "średnia prognoza", "odsetek pozytywnych")
  alt: |
    Krzywa kalibracji z pięciu punktów. Średnie prognozy to kolejno: <<p>>, a odsetki pozytywnych:
    <<rate>>.
  statement: |
    Każdy punkt tej krzywej kalibracji powstał z kilku tysięcy obserwacji. Które zdanie najlepiej
    opisuje model?
  hint: |
    Weź pierwszy i ostatni punkt. Przy każdym zapytaj, czy prognoza jest wyższa, czy niższa od
    odsetka.
  options:
    - text: |
        Jest zbyt pewny.
      right: fault == "too sure"
      why: |
        U modelu zbyt pewnego odsetki leżą bliżej środka niż prognozy, więc krzywa jest bardziej
        płaska od przekątnej. Tutaj prognozie <<p[0]>> odpowiada odsetek <<rate[0]>>, a prognozie
        <<p[4]>> odsetek <<rate[4]>>.
    - text: |
        Jest niedostatecznie pewny.
      right: fault == "too unsure"
      why: |
        U modelu niedostatecznie pewnego odsetki są bardziej skrajne niż prognozy, więc krzywa jest
        w środku bardziej stroma od przekątnej. Tutaj prognozie <<p[0]>> odpowiada odsetek
        <<rate[0]>>, a prognozie <<p[4]>> odsetek <<rate[4]>>.
    - text: |
        Zawyża wszystkie prognozy.
      right: fault == "too high"
      why: |
        Gdy prognozy są zawyżone, odsetki są od nich mniejsze i cała krzywa leży pod przekątną.
        Tutaj prognozie <<p[0]>> odpowiada odsetek <<rate[0]>>, a prognozie <<p[4]>> odsetek
        <<rate[4]>>.
    - text: |
        Zaniża wszystkie prognozy.
      right: fault == "too low"
      why: |
        Gdy prognozy są zaniżone, odsetki są od nich większe i cała krzywa leży nad przekątną. Tutaj
        prognozie <<p[0]>> odpowiada odsetek <<rate[0]>>, a prognozie <<p[4]>> odsetek <<rate[4]>>.

- name: raport
  title: Raport o kalibracji drzewa
  section: Potem, jeśli trzeba, kalibruj
  points: 2
  draw: |
    n_low, n_high = pick(400, 800, 100), pick(200, 400, 100)
    k_low, k_high = pick(80, 120, 10), round(n_high * pick(0.6, 0.8, 0.05))
    require(abs(k_high / n_high - k_high / (k_high + k_low)) > 0.05)
  statement: |
    Raport ocenia drzewo bez ograniczeń, które podaje tylko prognozy 0 i 1, a na zbiorze treningowym
    się nie myli. W osobnym zbiorze kalibracyjnym prognozę 0 dostało <<n_low>> osób, w tym <<k_low>>
    chorych, a prognozę 1 dostało <<n_high>> osób, w tym <<k_high>> chorych. Zespół chce dodać
    skalowanie Platta.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Kalibrator widzi tylko prognozę drzewa. Zastanów się, co może z nią zrobić, a czego nie.
  conclusions:
    - sound: |
        Kalibrator powinien zamienić wyższą z dwóch prognoz na około <<round(k_high / n_high, 2)>>.
      faulty: |
        Kalibrator powinien zamienić wyższą z dwóch prognoz na około
        <<round(k_high / (k_high + k_low), 2)>>.
      why: |
        Nowa prognoza to odsetek chorych wśród osób z tą samą prognozą drzewa, czyli
        $<<k_high>> / <<n_high>>$. Odsetek takich prognoz wśród chorych to czułość.
    - sound: |
        Dodanie tego kalibratora do gotowego drzewa poprawi log-loss, ale AUC się nie zmieni.
      faulty: |
        Dodanie tego kalibratora do gotowego drzewa poprawi log-loss, a przy tym zwiększy AUC.
      why: |
        Kalibrator rosnący nie zmienia kolejności i nie rozdziela osób, którym drzewo dało to samo.
    - sound: |
        Kalibrator nauczony na zbiorze treningowym drzewa byłby gorszy, choć ten zbiór może być
        większy od kalibracyjnego.
      faulty: |
        Kalibrator nauczony na zbiorze treningowym drzewa byłby lepszy, jeśli ten zbiór jest większy
        od kalibracyjnego.
      why: |
        Na swoich wierszach treningowych drzewo się nie myli, więc kalibrator zostawiłby prognozy
        bliskie 0 i 1.
    - sound: |
        Prognoza stała, równa częstości choroby, jest skalibrowana, choć nie odróżnia chorych od
        zdrowych.
      faulty: |
        Prognoza stała, równa częstości choroby, nie jest skalibrowana, ponieważ nie odróżnia
        chorych od zdrowych.
      why: |
        Wśród osób z tą prognozą, czyli wśród wszystkich, odsetek chorych jest jej równy. Kalibracja
        i ranking to dwie osobne zalety.

- name: dowod
  title: Co wynika z kalibracji
  section: Co ma znaczyć „70%”
  statement: |
    Każdy model podaje w populacji skończenie wiele różnych prognoz. Rozstrzygnij, czy poniższe
    zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je
    obal. Punkty są za uzasadnienie.
  cases:
    - name: srednia
      practice: true
      statement: |
        > Średnia prognoza modelu skalibrowanego jest równa częstości klasy pozytywnej.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Niech prognozę $v_j$ dostaje część $u_j$ populacji. Średnia prognoza to
            $\sum_j u_j v_j$, a częstość klasy to $\sum_j u_j c(v_j)$, gdzie $c$ jest funkcją
            kalibracji.
        - points: 1,5
          text: |
            Z kalibracji $c(v_j) = v_j$, więc obie sumy są równe.
    - name: srednia-odwrotnie
      practice: true
      statement: |
        > Jeśli średnia prognoza jest równa częstości klasy pozytywnej, to model jest skalibrowany.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech połowa populacji dostaje prognozę 0,2, a połowa 0,8, i niech w obu połowach
            odsetek pozytywnych wynosi 0,5.
        - points: 1,5
          text: |
            Średnia prognoza i częstość wynoszą po 0,5, ale $c(0{,}2) = 0{,}5$, więc model nie jest
            skalibrowany.
    - name: precyzja
      statement: |
        > Jeśli model jest skalibrowany i przy progu $t$ podnosi jakieś alarmy, to ich precyzja jest
        > większa od $t$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Alarm obejmuje grupy o prognozach $v > t$. Z kalibracji odsetek pozytywnych w każdej z
            nich wynosi $v$.
        - points: 1,5
          text: |
            Precyzja jest średnią tych odsetków, ważoną wielkością grup, a średnia liczb większych
            od $t$ jest większa od $t$.
    - name: platt-auc
      statement: |
        > Zamiana każdej prognozy $s$ na $\sigma(as + b)$, gdzie $a > 0$, nie zmienia AUC.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Funkcja $as + b$ i sigmoida są ściśle rosnące, więc z $s_1 < s_2$ wynika ta sama
            nierówność po zamianie, a równe prognozy pozostają równe.
        - points: 1,5
          text: |
            Pary poprawne, odwrócone i remisowe są zatem te same, a AUC zależy tylko od ich liczby.
    - name: platt-decyzje
      statement: |
        > Zamiana każdej prognozy $s$ na $\sigma(as + b)$, gdzie $a > 0$, nie zmienia decyzji przy
        > progu 0,5.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy $a = 4$, $b = -3$ i $s = 0{,}6$. Przed zamianą decyzja jest pozytywna.
        - points: 1,5
          text: |
            Nowa prognoza to $\sigma(-0{,}6) \approx 0{,}354$, więc decyzja staje się negatywna.
            Kolejność zostaje, ale próg wypada w innym miejscu rankingu.
    - name: srednia-modeli
      statement: |
        > Średnia z prognoz dwóch modeli skalibrowanych jest skalibrowana.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech częstość klasy wynosi 0,5. Model A podaje bezbłędnie 0 albo 1, a model B zawsze
            0,5. Oba są skalibrowane.
        - points: 1,5
          text: |
            Ich średnia podaje 0,75 samym obserwacjom pozytywnym, więc $c(0{,}75) = 1$.
