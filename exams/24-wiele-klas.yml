- name: rps
  title: RPS jednej prognozy
  section: Klasy uporządkowane
  draw: |
    first = picks(3, 0.05, 0.4, 0.05)
    p = np.append(first, round(1 - first.sum(), 2))
    require(p[3] >= 0.05)
    grade = pick(1, 4)
    above = np.array([p[1] + p[2] + p[3], p[2] + p[3], p[3]])
    happened = (grade > np.array([1, 2, 3])).astype(int)
    answer = np.sum((above - happened) ** 2)
  statement: |
    Stopień zagrożenia powodziowego wynosi 1, 2, 3 albo 4. Model podał dla kolejnych stopni prognozy
    <<p>>. Wystąpił stopień <<grade>>. Oblicz RPS tej prognozy, czyli sumę błędów kwadratowych we
    wszystkich pytaniach „czy stopień jest wyższy niż $k$”.
  steps:
    - points: 1
      text: |
        Dla $k$ równego 1, 2 i 3 prognozą jest suma prognoz stopni wyższych: <<above>>.
    - points: 1
      text: |
        Prawdziwe odpowiedzi, zapisane jako zera i jedynki, to: <<happened>>.
    - points: 1
      text: |
        Suma kwadratów różnic wynosi <<answer>>.
  mistakes:
    - value: np.sum((p - np.eye(4)[grade - 1]) ** 2)
      why: |
        To wskaźnik Briera dla wielu klas, który nie uwzględnia ich kolejności.
    - value: np.sum(np.abs(above - happened))
      why: |
        Błędy trzeba podnieść do kwadratu.

- name: wektorowe
  title: Skalowanie wektorowe jednej prognozy
  section: Kalibrator jako strzałki
  draw: |
    first = np.array([pick(0.4, 0.7, 0.05), pick(0.1, 0.35, 0.05)])
    p = np.append(first, round(1 - first.sum(), 2))
    require(p[2] >= 0.1)
    a, b = rng.choice([0.5, 2]), pick(0.4, 1.5, 0.1)
    powers = p**a
    raised = powers[2] * exp(b)
    total = powers[0] + powers[1] + raised
    answer = raised / total
  statement: |
    Model podał dla trzech klas prognozy <<p>>. Skalowanie wektorowe mnoży logarytm naturalny każdej
    prognozy przez <<a>>, a potem do wyniku samej trzeciej klasy dodaje <<b>>. Oblicz prognozę
    trzeciej klasy po kalibracji.
  steps:
    - points: 1
      text: |
        Pomnożenie logarytmów to podniesienie prognoz do potęgi <<a>>, co daje: <<powers>>.
    - points: 1
      text: |
        Przesunięcie mnoży trzecią z tych liczb przez $e^{<<b>>}$, co daje <<raised>>.
    - points: 1
      text: |
        Softmax dzieli ją przez sumę wszystkich trzech, równą <<total>>. Wynik to <<answer>>.
  mistakes:
    - value: raised / powers.sum()
      why: |
        Sumę w mianowniku trzeba obliczyć po przesunięciu.
    - value: exp(a * p[2] + b) / np.sum(exp(a * p + np.array([0, 0, b])))
      why: |
        Kalibrator działa na logarytmach prognoz, a nie na samych prognozach.

- name: makro-mikro
  title: Czułość makro i mikro
  section: Wiele etykiet naraz
  draw: |
    n = np.array([pick(200, 400, 50), pick(40, 100, 20), pick(10, 25, 5)])
    hits = np.array([n[0] - pick(10, 40), pick(20, 35), pick(1, 5)])
    recalls = hits / n
    macro, micro = recalls.mean(), hits.sum() / n.sum()
    answer = micro - macro
  statement: |
    Model nadaje artykułom trzy etykiety, które mogą występować razem. O ile jego czułość mikro jest
    większa od czułości makro?

    | etykieta | polityka | gospodarka | nauka |
    |---|---|---|---|
    | artykuły z tą etykietą | <<n>> |
    | w tym wykryte | <<hits>> |
  steps:
    - points: 1
      text: |
        Czułości etykiet to: <<recalls>>. Ich średnia, czyli czułość makro, wynosi <<macro>>.
    - points: 1
      text: |
        Czułość mikro to $<<hits.sum()>> / <<n.sum()>> = <<micro>>$.
    - points: 1
      text: |
        Różnica wynosi <<answer>>.
  mistakes:
    - value: macro - micro
      why: |
        Średnie zostały zamienione. To średnia mikro najpierw sumuje liczniki i mianowniki.

- name: wykres
  title: Decyzja dla punktu trójkąta
  section: Decyzja z macierzy kosztów
  digits: 1
  tolerance: 0
  draw: |
    first = np.array([pick(0.4, 0.7, 0.1), pick(0.1, 0.4, 0.1)])
    p = np.append(first, round(1 - first.sum(), 1))
    require(0.1 <= p[2] < p[0] and p[1] < p[0])
    wait = np.array([0, pick(4, 9), pick(20, 40, 5)])
    check = np.array([pick(1, 3), pick(1, 3), pick(10, 18)])
    stop = np.array([pick(6, 9), pick(4, 6), pick(2, 4)])
    means = np.array([wait @ p, check @ p, stop @ p])
    answer = means.min()
  plot: |
    corners = np.array([[0, 0], [1, 0], [0.5, sqrt(3) / 2]])
    ax.plot(*(p @ corners), "o", color=COLORS["positive"], markersize=9, zorder=3)
    grid = []
    for t in np.arange(1, 10) / 10:
        for k in range(3):
            ends = np.roll([[t, 1 - t, 0], [t, 0, 1 - t]], k, axis=1) @ corners
            grid += [*ends, [np.nan, np.nan]]
    ax.plot(*np.transpose(grid), color="#999999", linewidth=0.6)
    ax.plot(*corners[[0, 1, 2, 0]].T, color="black", linewidth=1)
    for (x, height), name in zip(corners, "ABC", strict=True):
        ax.text(x, height + (0.03 if height else -0.08), name, ha="center")
    ax.set(aspect="equal", xlim=(-0.1, 1.1), ylim=(-0.1, 0.96))
    ax.axis("off")
  alt: |
    Trójkąt o wierzchołkach A, B i C z siatką co 0,1. Punkt jest oddalony od boków BC, AC i AB
    kolejno o tyle kroków siatki: <<10 * p>>.
  statement: |
    Maszyna jest sprawna (A), zużyta (B) albo uszkodzona (C). Punkt w trójkącie to prognoza tych
    klas. Prognoza klasy wynosi 1 w jej wierzchołku i maleje o 0,1 z każdą linią siatki, aż do zera
    na przeciwległym boku. Tabela podaje koszty. Oblicz oczekiwany koszt najlepszej decyzji.

    | decyzja | A | B | C |
    |---|---|---|---|
    | dalsza praca | <<wait>> |
    | przegląd | <<check>> |
    | wymiana | <<stop>> |
  steps:
    - points: 1
      text: |
        Z wykresu odczytujemy prognozy klas A, B i C: <<p>>.
    - points: 1
      text: |
        Oczekiwane koszty kolejnych decyzji to: <<means>>.
    - points: 1
      text: |
        Najmniejszy z nich wynosi <<answer>>.
  mistakes:
    - value: means[0]
      why: |
        To koszt decyzji dobranej do najbardziej prawdopodobnej klasy.
    - value: np.min([wait, check, stop], axis=0) @ p
      why: |
        Tyle kosztowałyby decyzje podejmowane po poznaniu prawdziwej klasy.

- name: raport
  title: Raport o dwóch modelach sklepu
  section: Wiele etykiet naraz
  points: 2
  draw: |
    classes, n = pick(12, 30), pick(200, 400, 50)
    tags = np.array([pick(0.7, 0.9, 0.05), pick(0.55, 0.65, 0.05), pick(0.1, 0.4, 0.05)])
    micro, macro = pick(0.85, 0.92, 0.01), pick(0.5, 0.65, 0.01)
  statement: |
    Raport opisuje dwa modele sklepu. Pierwszy wybiera dla produktu dokładnie jeden dział. Liczba
    działów wynosi <<classes>>, a produktów w zbiorze kalibracyjnym <<n>>. Drugi model nadaje trzy
    etykiety, które mogą występować razem. Ma czułość mikro <<micro>> i makro <<macro>>. Pewien
    produkt dostał od niego prognozy <<tags>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Ustal przy każdym wniosku, czy dotyczy klas, które się wykluczają, czy osobnych etykiet.
  conclusions:
    - sound: |
        Liczba parametrów kalibracji Dirichleta dla pierwszego modelu wynosi
        <<classes * (classes + 1)>>.
      faulty: |
        Liczba parametrów kalibracji Dirichleta dla pierwszego modelu wynosi <<2 * classes>>.
      why: |
        Wynik każdej klasy ma po jednej wadze dla wszystkich klas oraz przesunięcie. Dwa parametry
        na klasę ma skalowanie wektorowe.
    - sound: |
        Skalowanie temperaturą może zmienić log-loss pierwszego modelu, ale nie jego trafność.
      faulty: |
        Skalowanie temperaturą może zmienić zarówno log-loss pierwszego modelu, jak i jego trafność.
      why: |
        Temperatura nie zmienia kolejności klas, a więc także wskazanej klasy.
    - sound: |
        Według drugiego modelu oczekiwana liczba etykiet tego produktu wynosi <<tags.sum()>>.
      faulty: |
        Według drugiego modelu oczekiwana liczba etykiet tego produktu wynosi <<tags.mean().round(2)>>.
      why: |
        Oczekiwana liczba etykiet jest sumą ich prognoz, a nie średnią.
    - sound: |
        Różnica między średnimi wskazuje, że drugi model słabiej wykrywa etykiety rzadsze.
      faulty: |
        Różnica między średnimi wskazuje, że drugi model słabiej wykrywa etykiety częstsze.
      why: |
        O średniej mikro decydują etykiety częste, a jest ona wyższa od średniej makro.
    - sound: |
        Z tych prognoz nie da się obliczyć prawdopodobieństwa, że produkt ma dwie pierwsze etykiety
        naraz.
      faulty: |
        Iloczyn dwóch pierwszych prognoz musi być prawdopodobieństwem, że produkt ma obie te
        etykiety naraz.
      why: |
        Iloczyn wymaga niezależności etykiet, a prognozy pojedynczych etykiet nic o niej nie mówią.

- name: dowod
  title: Własności prognoz wielu klas i etykiet
  section: Klasy uporządkowane
  statement: |
    RPS to suma błędów kwadratowych w pytaniach „czy klasa jest wyższa niż $k$”. Skalowanie
    wektorowe zamienia logarytm prognozy $z_k$ na $a_k z_k + b_k$ i stosuje softmax. Rozstrzygnij,
    czy poniższe zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład
    albo inaczej je obal. Punkty są za uzasadnienie.
  cases:
    - name: pewna-prognoza
      practice: true
      statement: |
        > Jeśli model daje klasie $j$ prognozę 1, a prawdziwa jest klasa $m$, to RPS wynosi
        > $\lvert j - m \rvert$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Prognozy wszystkich pytań są zerami albo jedynkami, więc każdy błąd kwadratowy wynosi 0
            albo 1.
        - points: 1,5
          text: |
            Błąd pojawia się wtedy, gdy dokładnie jedna z liczb $j$ i $m$ jest większa od $k$. Takich
            $k$ jest $\lvert j - m \rvert$.
    - name: to-samo-wskazanie
      practice: true
      statement: |
        > Skalowanie wektorowe, w którym wszystkie $a_k$ są równe 1, nie zmienia wskazanej klasy.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy prognozę (0,5; 0,3; 0,2), przesunięcie $b_2 = \ln 2$ i pozostałe równe zeru.
            Podwaja to prognozę drugiej klasy.
        - points: 1,5
          text: |
            Po podzieleniu przez sumę pierwsza klasa ma 0,385, a druga 0,462, więc wskazanie się
            zmienia.
    - name: wspolne-przesuniecie
      statement: |
        > Dodanie tej samej liczby do wszystkich $b_k$ nie zmienia prognoz po skalowaniu wektorowym.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Po dodaniu liczby $c$ każdy składnik softmaksu zostaje pomnożony przez $e^c$.
        - points: 1,5
          text: |
            Ten czynnik występuje w liczniku i w mianowniku, więc się skraca.
    - name: odwrocenie
      statement: |
        > RPS nie zmienia się, gdy ponumerujemy klasy w odwrotnej kolejności.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Każde pytanie dzieli klasy na niższe i wyższe. Po odwróceniu podziały są te same, tylko
            pytamy o drugą część, więc prognoza $q$ zmienia się w $1 - q$, a odpowiedź $y$ w $1 - y$.
        - points: 1,5
          text: |
            Ponieważ $((1 - q) - (1 - y))^2 = (q - y)^2$, suma ma te same składniki.
    - name: prognoza-prawdziwej
      statement: |
        > Z dwóch prognoz mniejszy RPS ma zawsze ta, która daje prawdziwej klasie większe
        > prawdopodobieństwo.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech prawdziwa będzie najniższa z trzech klas. Porównajmy prognozy (0,5; 0; 0,5) i
            (0,4; 0,6; 0).
        - points: 1,5
          text: |
            Pierwsza ma RPS równy $0{,}5^2 + 0{,}5^2 = 0{,}5$, a druga tylko $0{,}6^2 = 0{,}36$.
    - name: mikro-nad-makro
      statement: |
        > Czułość mikro nigdy nie jest mniejsza od czułości makro.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech model wykrywa częstą etykietę w 45 przypadkach na 90, a rzadką w 10 na 10.
        - points: 1,5
          text: |
            Czułość mikro wynosi wtedy 0,55, a makro 0,75.
