- name: efekt-schematu
  title: Błąd standardowy przy klastrach
  section: Ile warte są zależne wiersze
  starred: true
  digits: 4
  draw: |
    days, size = pick(10, 40, 5), pick(50, 300, 50)
    tau, rho = pick(0.5, 0.9, 0.1), pick(0.02, 0.1, 0.01)
    effect = 1 + (size - 1) * rho
    variance = tau**2 * effect / (days * size)
    answer = sqrt(variance)
  statement: |
    Model oceniono na lotach z <<days>> dni, po <<size>> lotów dziennie. Strata jednego lotu ma
    odchylenie standardowe <<tau>>. Straty lotów z tego samego dnia mają korelację <<rho>>, a z
    różnych dni są nieskorelowane. Oblicz błąd standardowy średniej straty.
  steps:
    - points: 1
      text: |
        Efekt schematu to $1 + <<size - 1>> \cdot <<rho>> = <<effect>>$.
    - points: 1
      text: |
        Wariancja średniej wynosi $<<tau>>^2 \cdot <<effect>> / <<days * size>> = <<variance>>$.
    - points: 1
      text: |
        Błąd standardowy to jej pierwiastek: <<answer>>.
  mistakes:
    - value: tau / sqrt(days * size)
      why: |
        Loty potraktowano jak niezależne.

- name: adaptacja
  title: Zbiory adaptacyjne po trzech dniach
  section: Zbiory predykcyjne bez wymienialności
  starred: true
  draw: |
    alpha, step = rng.choice([0.1, 0.15, 0.2]), rng.choice([0.1, 0.2, 0.25])
    missed = picks(3, 0.02, 0.4, 0.02)
    path = alpha + step * (alpha - missed).cumsum()
    require(alpha not in missed and path.min() > 0.01)
    answer = 1 - path[-1]
  statement: |
    Stosujemy adaptacyjną predykcję konforemną. Chcemy, żeby w długim okresie odsetek niepokrytych
    obserwacji wynosił $\alpha = <<alpha>>$. Zaczynamy od $\alpha_1 = \alpha$ i po każdym dniu
    poprawiamy tę wartość z krokiem $\gamma = <<step>>$. W pierwszych trzech dniach odsetki
    niepokrytych obserwacji wyniosły: <<missed>>. Jakiego pokrycia zażądamy od zbiorów czwartego
    dnia?
  steps:
    - points: 1
      text: |
        Poprawka ma postać $\alpha_{d+1} = \alpha_d + \gamma (\alpha - e_d)$, gdzie $e_d$ to odsetek
        niepokrytych obserwacji w dniu $d$.
    - points: 1
      text: |
        Kolejne wartości $\alpha_2$, $\alpha_3$ i $\alpha_4$ to: <<path>>.
    - points: 1
      text: |
        Żądane pokrycie wynosi $1 - \alpha_4 = <<answer>>$.
  mistakes:
    - value: 1 - alpha + step * (alpha - missed).sum()
      why: |
        Poprawka ma zły znak: po dniu z wieloma błędami zbiory powinny rosnąć.

- name: statystyka-t
  title: Ostatnie tygodnie na tle wcześniejszych
  section: "Monitor: ostatnie tygodnie na tle wcześniejszych"
  digits: 2
  draw: |
    earlier, recent = picks(4, -4, 4), picks(2, 4, 12)
    gap = recent.mean() - earlier.mean()
    squares = ((earlier - earlier.mean()) ** 2).sum() + ((recent - recent.mean()) ** 2).sum()
    s = sqrt(squares / 4)
    error = s * sqrt(1 / 2 + 1 / 4)
    answer = gap / error
  statement: |
    Tabela podaje średnią resztę modelu w sześciu kolejnych tygodniach, w punktach procentowych.
    Oblicz wartość bezwzględną statystyki $t$ Studenta, która porównuje dwa ostatnie tygodnie z
    czterema wcześniejszymi. Odchylenie standardowe jednego tygodnia oszacuj wspólnie z obu grup.

    | tydzień | 1 | 2 | 3 | 4 | 5 | 6 |
    |---|---|---|---|---|---|---|
    | średnia reszta | <<earlier>> | <<recent>> |
  steps:
    - points: 1
      text: |
        Średnie obu grup to <<earlier.mean()>> i <<recent.mean()>>, więc różnica wynosi <<gap>>.
    - points: 1
      text: |
        Suma kwadratów odchyleń od średniej własnej grupy to <<squares>>. Stąd
        $s = \sqrt{<<squares>> / 4} = <<s>>$.
    - points: 1
      text: |
        Błąd standardowy różnicy to $s \sqrt{1/2 + 1/4} = <<error>>$, a statystyka wynosi
        <<answer>>.
  mistakes:
    - value: gap / s
      why: |
        Różnicę podzielono przez odchylenie jednego tygodnia, a nie przez jej błąd standardowy.
    - value: gap / sqrt(squares / 6 * 0.75)
      why: |
        Sumę kwadratów dzieli się przez liczbę tygodni pomniejszoną o dwie oszacowane średnie.

- name: bez-etykiet
  title: Trafność bez etykiet
  section: Zanim nadejdą etykiety
  draw: |
    p = np.array([pick(0.05, 0.15, 0.05), pick(0.35, 0.45, 0.05), pick(0.6, 0.9, 0.05)])
    counts, t = picks(3, 100, 900, 50), pick(0.2, 0.3, 0.05)
    right = np.array([1 - p[0], p[1], p[2]])
    answer = counts @ right / counts.sum()
  statement: |
    Etykiety z ostatniego miesiąca jeszcze nie nadeszły. Tabela podaje, ile obserwacji dostało każdą
    prognozę. Decyzja jest pozytywna, gdy prognoza przekracza próg <<t>>. Oblicz oczekiwaną
    trafność, zakładając, że model nadal jest skalibrowany.

    | prognoza | <<p>> |
    |---|---|---|---|
    | liczba obserwacji | <<counts>> |
  steps:
    - points: 1
      text: |
        Pierwsza grupa dostaje decyzję negatywną, a dwie pozostałe pozytywną.
    - points: 1
      text: |
        Decyzja negatywna jest słuszna z prawdopodobieństwem $1 - p$, a pozytywna z
        prawdopodobieństwem $p$, czyli kolejno: <<right>>.
    - points: 1
      text: |
        Ich średnia ważona liczebnościami to $<<counts @ right>> / <<counts.sum()>> = <<answer>>$.
  mistakes:
    - value: counts @ np.maximum(p, 1 - p) / counts.sum()
      why: |
        To oczekiwana trafność przy progu 0,5.
    - value: right.mean()
      why: |
        Pominięto liczebności grup.

- name: wykres
  title: Pierwszy alarm monitora
  section: Granica alarmu z symulacji
  points: 2
  draw: |
    rho, limits = rng.choice([0, 0.3, 0.5]), np.array([4, 5, 6])
    weeks, firsts = np.arange(1, 13), np.sort(picks(4, 2, 12))
    levels = np.array([1.4, 3, 4.5, 5.5, 6.6])[np.searchsorted(firsts, weeks, side="right")]
    signal = (levels + [pick(-0.2, 0.2, 0.1) for _ in weeks]).round(1)
  plot: |
    ax.plot(weeks, signal, "o-", color=COLORS["boosting"])
    ax.set(xlabel="tydzień pracy modelu", ylabel="sygnał", xticks=weeks, yticks=range(8), ylim=(0, 7.2))
  alt: |
    Sygnał w tygodniach od 1 do 12: <<signal>>.
  statement: |
    Wykres pokazuje sygnał monitora, czyli największą ze statystyk $t$ porównujących ostatnie
    tygodnie z wcześniejszymi. Tabela podaje granice, które w symulacji bez żadnej zmiany sygnał
    przekracza w jednym roku na dziesięć. Z długiej historii wiadomo, że autokorelacja tygodniowych
    reszt wynosi <<rho>>. Kiedy pojawi się pierwszy alarm, jeśli godzimy się na fałszywy alarm w
    jednym roku na dziesięć?

    | autokorelacja | 0 | 0,3 | 0,5 |
    |---|---|---|---|
    | granica | <<limits>> |
  hint: |
    Granica zależy od tego, jak podobne są do siebie sąsiednie tygodnie.
  options:
    - text: |
        W tygodniu <<firsts[0]>>.
      why: |
        Wtedy sygnał przekracza 2. Taka granica pasuje do jednego testu, a monitor co tydzień
        wybiera największą z wielu statystyk.
    - text: |
        W tygodniu <<firsts[1]>>.
      right: rho == 0
      why: |
        Wtedy sygnał przekracza 4, czyli granicę dla tygodni niezależnych. Przy dodatniej
        autokorelacji dawałaby ona za dużo fałszywych alarmów.
    - text: |
        W tygodniu <<firsts[2]>>.
      right: rho == 0.3
      why: |
        Wtedy sygnał przekracza 5, czyli granicę dla autokorelacji 0,3. Nasza autokorelacja wynosi
        <<rho>>.
    - text: |
        W tygodniu <<firsts[3]>>.
      right: rho == 0.5
      why: |
        Wtedy sygnał przekracza 6, czyli granicę dla autokorelacji 0,5. Nasza autokorelacja wynosi
        <<rho>>.

- name: raport
  title: Raport o planie monitorowania
  section: Granica alarmu z symulacji
  points: 2
  draw: |
    start, wait = pick(30, 50), pick(6, 12)
    low, high = pick(0.1, 0.3, 0.1), pick(0.6, 0.9, 0.1)
    rho = pick(0.4, 0.6, 0.05)
  statement: |
    Raport opisuje model zwrotów w sklepie. Etykiety zamówień z tygodnia $w$ nadchodzą pod koniec
    tygodnia $w + <<wait>>$. Połowa zamówień dostaje prognozę <<low>>, a połowa <<high>>. Próg
    decyzyjny wynosi 0,5. Tygodniowe średnie reszty mają autokorelację <<rho>>. Monitor co tydzień
    porównuje ostatnie tygodnie z wcześniejszymi. W ocenie kroczącej zespół symuluje wdrożenie na
    początku tygodnia <<start>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Ustal, co wiadomo w danym tygodniu, i sprawdź, które wnioski po cichu zakładają niezależność
    albo kalibrację.
  conclusions:
    - sound: |
        W tej ocenie kroczącej model wolno uczyć na zamówieniach najpóźniej z tygodnia
        <<start - wait - 1>>.
      faulty: |
        W tej ocenie kroczącej model wolno uczyć na zamówieniach najpóźniej z tygodnia
        <<start - 1>>.
      why: |
        Ostatnie znane etykiety nadeszły pod koniec tygodnia <<start - 1>> i dotyczą tygodnia
        <<start - wait - 1>>.
    - sound: |
        Jeśli model jest skalibrowany, jego oczekiwana trafność wynosi <<(1 - low + high) / 2>>.
      faulty: |
        Jeśli model jest skalibrowany, jego oczekiwana trafność wynosi <<(low + high) / 2>>.
      why: |
        Przy niższej prognozie decyzja jest negatywna, więc słuszna z prawdopodobieństwem
        <<1 - low>>, a przy wyższej z prawdopodobieństwem <<high>>. Uśredniamy te liczby, a nie
        prognozy.
    - sound: |
        Granica alarmu musi być wyższa niż dla tygodni niezależnych, żeby fałszywych alarmów było
        tyle samo.
      faulty: |
        Granica alarmu musi być niższa niż dla tygodni niezależnych, żeby fałszywych alarmów było
        tyle samo.
      why: |
        Przy dodatniej autokorelacji ciągi tygodni o tym samym znaku reszty powstają także bez
        żadnej zmiany.
    - sound: |
        Odsetek alarmów po potasowaniu tygodni zaniży odsetek fałszywych alarmów tego monitora.
      faulty: |
        Odsetek alarmów po potasowaniu tygodni poprawnie oszacuje odsetek fałszywych alarmów tego
        monitora.
      why: |
        Tasowanie niszczy podobieństwo sąsiednich tygodni, które jest tu źródłem dodatkowych
        alarmów.
    - sound: |
        Stała trafność oczekiwana, obliczana z samych prognoz, nie wyklucza dryfu pojęcia.
      faulty: |
        Stała trafność oczekiwana, obliczana z samych prognoz, wyklucza dryf pojęcia.
      why: |
        To oszacowanie zakłada kalibrację, a dryf pojęcia ją psuje, nie zmieniając prognoz.

- name: dowod
  title: Monitor i ocena bez etykiet
  section: Zanim nadejdą etykiety
  statement: |
    Statystyka $t$ to wartość bezwzględna różnicy średnich dwóch grup tygodni podzielona przez jej
    błąd standardowy, oszacowany z dodatniego rozrzutu wewnątrz grup. Decyzja jest pozytywna, gdy
    prognoza przekracza 0,5. Rozstrzygnij, czy poniższe zdanie jest prawdziwe. Jeśli tak, udowodnij
    je, a jeśli nie, podaj kontrprzykład albo inaczej je obal. Punkty są za uzasadnienie.
  cases:
    - name: skala
      practice: true
      statement: |
        > Statystyka $t$ się nie zmieni, gdy średnie reszty wszystkich tygodni pomnożymy przez tę
        > samą liczbę $a > 0$, a potem dodamy do nich tę samą liczbę $b$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Liczba $b$ redukuje się zarówno w różnicy średnich, jak i w każdym odchyleniu od średniej
            grupy.
        - points: 1,5
          text: |
            Różnica średnich mnoży się przez $a$, a suma kwadratów odchyleń przez $a^2$, więc błąd
            standardowy także przez $a$. Iloraz zostaje ten sam.
    - name: te-same-prognozy
      practice: true
      statement: |
        > Jeśli model był skalibrowany, a rozkład jego prognoz się nie zmienił, to nie zmieniła się
        > też jego trafność.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech model każdemu podaje 0,2 i niech dawniej taki właśnie był odsetek pozytywnych.
            Trafność wynosiła 0,8.
        - points: 1,5
          text: |
            Gdy przy tych samych cechach odsetek pozytywnych wzrośnie do 0,4, prognozy się nie
            zmienią, a trafność spadnie do 0,6.
    - name: oczekiwana
      statement: |
        > Jeśli w próbie przy każdej wartości prognozy odsetek obserwacji pozytywnych jest równy tej
        > prognozie, to trafność jest równa średniej z liczb $\max(p_i, 1 - p_i)$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            W grupie o prognozie $v > 0{,}5$ słuszna jest część $v$ decyzji, a w grupie o prognozie
            $v \le 0{,}5$ część $1 - v$. W obu przypadkach jest to $\max(v, 1 - v)$.
        - points: 1,5
          text: |
            Trafność jest średnią tych liczb ważoną liczebnościami grup, czyli ich średnią po
            wszystkich obserwacjach.
    - name: nie-gorsza
      statement: |
        > Średnia z liczb $\max(p_i, 1 - p_i)$, czyli trafność oczekiwana, jest nie mniejsza niż
        > $\max(\bar{p}, 1 - \bar{p})$, gdzie $\bar{p}$ to średnia prognoza.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Dla każdej obserwacji $\max(p_i, 1 - p_i) \ge p_i$, więc po uśrednieniu trafność
            oczekiwana wynosi co najmniej $\bar{p}$.
        - points: 1,5
          text: |
            Tak samo wynosi ona co najmniej $1 - \bar{p}$, a zatem nie mniej niż większa z tych
            dwóch liczb.
    - name: wieksza-roznica
      statement: |
        > Z dwóch monitorów, które porównują po tyle samo tygodni, większą statystykę $t$ ma ten, w
        > którym różnica średnich jest większa.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech pierwszy porównuje tygodnie o resztach 0 i 2 z tygodniami o resztach 6 i 8, w
            punktach procentowych. Różnica średnich to 6, a statystyka około 4,24.
        - points: 1,5
          text: |
            Drugi porównuje 0 i 10 z 10 i 20. Różnica średnich to 10, ale przez duży rozrzut
            statystyka wynosi tylko około 1,41.
    - name: poprawka
      statement: |
        > Dodanie do logitów wyrazu wolnego kalibracji dopasowanego do poprzedniego tygodnia nie
        > może zwiększyć log-lossu w następnym.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech model każdemu podaje 0,5, a odsetek pozytywnych wyniesie w pierwszym tygodniu 0,8
            i w drugim 0,5. Po poprawce prognoza to 0,8.
        - points: 1,5
          text: |
            W drugim tygodniu log-loss bez poprawki wynosi około 0,693, a z poprawką około 0,916.
