- name: granica
  title: Granica w predykcji konforemnej
  section: Gwarancja z jednego sortowania
  digits: 2
  tolerance: 0
  draw: |
    p = picks(11, 0.15, 0.98, 0.01)
    level = rng.choice([0.6, 0.7, 0.8])
    j = int(np.ceil(12 * level))
    scores = np.sort(1 - p)
    answer = scores[j - 1]
  statement: |
    W jedenastu obserwacjach kalibracyjnych prawdziwe klasy dostały prawdopodobieństwa: <<p>>. Miarą
    niezgodności jest $1 - p_k(x)$. Wyznacz granicę $\hat{s}$, którą predykcja konforemna przyjmuje
    przy żądanym pokryciu <<level>>.
  steps:
    - points: 1
      text: |
        Miary niezgodności, rosnąco, to: <<scores>>.
    - points: 1
      text: |
        Granica stoi na miejscu $j = \lceil 12 \cdot <<level>> \rceil = <<j>>$.
    - points: 1
      text: |
        Stąd $\hat{s} = <<answer>>$.
  mistakes:
    - value: scores[j - 2]
      why: |
        Miejsce granicy policzono z $n$ zamiast z $n + 1$ albo zaokrąglono je w dół.
    - value: np.sort(p)[j - 1]
      why: |
        Sortować trzeba miary niezgodności, a nie prawdopodobieństwa.

- name: pokrycie
  title: Dokładne pokrycie brzegowe
  section: Gwarancja z jednego sortowania
  draw: |
    n, level = pick(12, 60), rng.choice([0.75, 0.8, 0.85, 0.9])
    place = (n + 1) * level
    require(abs(place - round(place)) > 0.01)
    j = int(np.ceil(place))
    answer = j / (n + 1)
  statement: |
    Zbiory predykcyjne budujemy metodą konforemną, żądając pokrycia <<level>>. Liczba obserwacji
    kalibracyjnych wynosi <<n>>. Obserwacje są wymienialne, a remisy między miarami niezgodności się
    nie zdarzają. Ile dokładnie wynosi pokrycie brzegowe?
  steps:
    - points: 1
      text: |
        Granicą jest miara z miejsca $j = \lceil <<n + 1>> \cdot <<level>> \rceil = <<j>>$.
    - points: 1
      text: |
        Miara nowej obserwacji z równym prawdopodobieństwem zajmuje każde z <<n + 1>> miejsc.
        Prawdziwa klasa trafia do zbioru, gdy jest to jedno z $j$ pierwszych.
    - points: 1
      text: |
        Pokrycie wynosi $<<j>> / <<n + 1>> = <<answer>>$.
  mistakes:
    - value: level
      why: |
        To tylko dolne ograniczenie pokrycia.
    - value: j / n
      why: |
        Miejsc jest $n + 1$, bo liczy się też nowa obserwacja.

- name: zbiory
  title: Pokrycie zbiorów w populacji
  section: Zbiór zamiast jednej klasy
  draw: |
    a = np.array([pick(0.6, 0.8, 0.05), pick(0.05, 0.15, 0.05)])
    b = np.array([pick(0.4, 0.5, 0.05), pick(0.3, 0.4, 0.05)])
    a, b = np.append(a, round(1 - a.sum(), 2)), np.append(b, round(1 - b.sum(), 2))
    share, cutoff = pick(0.55, 0.85, 0.05), pick(0.72, 0.78, 0.02)
    kept_a, kept_b = a[1 - a <= cutoff], b[1 - b <= cutoff]
    require(len(kept_a) == 1 and len(kept_b) == 2)
    answer = share * kept_a.sum() + (1 - share) * kept_b.sum()
  statement: |
    Model podaje prawdziwe prawdopodobieństwa trzech klas. Do zbioru predykcyjnego wchodzą klasy,
    dla których $1 - p_k(x) \le <<cutoff>>$. Oblicz pokrycie w całej populacji.

    | grupa | udział | klasa 1 | klasa 2 | klasa 3 |
    |---|---|---|---|---|
    | A | <<share>> | <<a>> |
    | B | <<1 - share>> | <<b>> |
  steps:
    - points: 1
      text: |
        Do zbioru wchodzą klasy o prognozie co najmniej <<1 - cutoff>>: w grupie A klasa 1, a w
        grupie B klasy 1 i 2.
    - points: 1
      text: |
        Pokrycie w grupie to suma ich prawdopodobieństw: <<kept_a.sum()>> i <<kept_b.sum()>>.
    - points: 1
      text: |
        Średnia ważona udziałami wynosi <<answer>>.
  mistakes:
    - value: share * a.max() + (1 - share) * b.max()
      why: |
        To trafność, czyli pokrycie zbiorów jednoelementowych.

- name: rzadka-klasa
  title: Pokrycie w rzadkiej klasie
  section: Średnia może pomijać całą grupę
  draw: |
    prevalence, overall = pick(0.08, 0.2, 0.01), pick(0.88, 0.92, 0.01)
    common = pick(0.94, 0.99, 0.01)
    rest = overall - (1 - prevalence) * common
    answer = rest / prevalence
    require(0.1 < answer < 0.75)
  statement: |
    Zbiory predykcyjne mają pokrycie <<overall>> w całej populacji i <<common>> wśród dobrych
    pożyczek. Odsetek złych pożyczek wynosi <<prevalence>>. Oblicz pokrycie wśród złych pożyczek.
  steps:
    - points: 1
      text: |
        Pokrycie w populacji jest średnią pokryć w klasach, ważoną ich częstościami.
    - points: 1
      text: |
        Pokryte złe pożyczki stanowią $<<overall>> - <<1 - prevalence>> \cdot <<common>> = <<rest>>$
        populacji.
    - points: 1
      text: |
        Pokrycie w tej klasie wynosi $<<rest>> / <<prevalence>> = <<answer>>$.
  mistakes:
    - value: 2 * overall - common
      why: |
        Tak byłoby tylko przy klasach równie częstych.

- name: wykres
  title: Granica dla jednej klasy
  section: Średnia może pomijać całą grupę
  digits: 2
  tolerance: 0
  draw: |
    good, bad = np.sort(picks(9, 0.05, 0.6, 0.05)), np.sort(picks(7, 0.4, 0.95, 0.05))
    level = rng.choice([0.7, 0.8])
    j = int(np.ceil(8 * level))
    answer = 1 - bad[j - 1]
    pooled = np.sort(np.append(good, bad))[int(np.ceil(17 * level)) - 1]
  plot: |
    ax.plot(good, np.ones(9), "o", color=COLORS["negative"])
    ax.plot(bad, np.zeros(7), "^", color=COLORS["positive"])
    ax.set_yticks([0, 1], ["złe", "dobre"])
    ax.set(xlabel="miara niezgodności prawdziwej klasy", xlim=(0, 1), ylim=(-0.7, 1.7))
    ax.set_xticks(np.linspace(0, 1, 11))
    ax.set_xticks(np.linspace(0.05, 0.95, 10), minor=True)
    ax.grid(which="minor", linestyle=":")
  alt: |
    Dwa rzędy punktów na osi miary niezgodności. Dobre pożyczki: <<good>>. Złe pożyczki: <<bad>>.
  statement: |
    Wykres pokazuje miary niezgodności, czyli 1 minus prognoza prawdziwej klasy, dla wszystkich
    pożyczek ze zbioru kalibracyjnego. Są one wielokrotnościami 0,05. Żądamy pokrycia <<level>> **w
    każdej klasie z osobna**. Jaka jest najmniejsza prognoza klasy „zła”, przy której ta klasa
    wejdzie do zbioru predykcyjnego?
  steps:
    - points: 1
      text: |
        Granicę wyznaczamy z samych złych pożyczek. Jest ich siedem, więc
        $j = \lceil 8 \cdot <<level>> \rceil = <<j>>$.
    - points: 1
      text: |
        Miara złej pożyczki z tego miejsca, licząc od najmniejszej, wynosi <<bad[j - 1]>>.
    - points: 1
      text: |
        Klasa wchodzi do zbioru, gdy jej miara nie przekracza granicy, czyli od prognozy
        $1 - <<bad[j - 1]>> = <<answer>>$.
  mistakes:
    - value: bad[j - 1]
      why: |
        To granica dla miary niezgodności. Prognoza jest jej dopełnieniem do jedynki.
    - value: 1 - bad[j - 2]
      why: |
        Miejsce obliczono z $n$ zamiast z $n + 1$.
    - value: 1 - pooled
      why: |
        Wspólna granica obu klas zapewnia tylko pokrycie brzegowe.

- name: raport
  title: Raport o zbiorach predykcyjnych
  section: Gwarancja dotyczy średniej
  points: 2
  draw: |
    n, level = pick(100, 500, 20), rng.choice([0.8, 0.9, 0.95])
    size_a, size_b = pick(1.1, 1.4, 0.1), pick(2.1, 2.9, 0.1)
    rare = pick(0.01, 0.04, 0.01)
    j = int(np.ceil((n + 1) * level))
  statement: |
    Raport opisuje predykcję konforemną dla dwóch modeli, które rozpoznają dziesięć chorób skóry.
    Zbiór kalibracyjny ma <<n>> zdjęć, a żądane pokrycie to <<level>>, ze wspólną granicą dla
    wszystkich klas. Oba modele je osiągają. Średni rozmiar zbioru wynosi <<size_a>> w modelu A i
    <<size_b>> w modelu B. Częstość czerniaka to <<rare>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Przypomnij sobie, po czym uśrednia gwarancja pokrycia i jakiego założenia wymaga.
  conclusions:
    - sound: |
        Gdy miary niezgodności ustawimy rosnąco, granicą jest miara z miejsca <<j>>.
      faulty: |
        Gdy miary niezgodności ustawimy rosnąco, granicą jest miara z miejsca <<j - 1>>.
      why: |
        Miejsce to $\lceil (n + 1)(1 - \alpha) \rceil$. Do liczby obserwacji kalibracyjnych dodajemy
        jedną, nową.
    - sound: |
        Wśród osób z czerniakiem pokrycie może być znacznie niższe niż <<level>>.
      faulty: |
        Wśród osób z czerniakiem pokrycie także wynosi co najmniej <<level>>.
      why: |
        Gwarancja dotyczy średniej po wszystkich klasach. Tak rzadka klasa może się w całości
        zmieścić w dopuszczalnych pomyłkach.
    - sound: |
        Przy tym samym pokryciu bardziej przydatne są zbiory modelu A, ponieważ są mniejsze.
      faulty: |
        Przy tym samym pokryciu bardziej przydatne są zbiory modelu B, ponieważ rzadziej pomijają
        prawdziwą chorobę.
      why: |
        Oba modele pomijają prawdziwą klasę równie często, bo mają to samo pokrycie. O jakości
        świadczy wtedy rozmiar zbiorów.
    - sound: |
        W szpitalu z innym aparatem i innymi pacjentami ta sama granica nie musi dawać żądanego
        pokrycia.
      faulty: |
        W szpitalu z innym aparatem i innymi pacjentami ta sama granica da żądane pokrycie, choć
        zbiory mogą być większe.
      why: |
        Gwarancja wymaga, żeby nowe zdjęcia były wymienialne z kalibracyjnymi. Granica sama nie
        dostosuje się do innych danych.
    - sound: |
        Dla znacznie słabszego modelu, z granicą wyznaczoną od nowa, gwarancja pokrycia
        obowiązywałaby tak samo.
      faulty: |
        Dla znacznie słabszego modelu, z granicą wyznaczoną od nowa, gwarancja pokrycia mogłaby
        przestać obowiązywać.
      why: |
        Gwarancja nie zależy od jakości modelu. Słabszy model daje tylko większe zbiory.

- name: dowod
  title: Co gwarantują zbiory predykcyjne
  section: Gwarancja z jednego sortowania
  statement: |
    Miarą niezgodności klasy jest 1 minus jej prognoza. Do zbioru predykcyjnego wchodzą klasy,
    których miara nie przekracza granicy, wspólnej dla wszystkich klas. Rozstrzygnij, czy poniższe
    zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je
    obal. Punkty są za uzasadnienie.
  cases:
    - name: zawieranie
      practice: true
      statement: |
        > Jeśli przy tym samym modelu i zbiorze kalibracyjnym zwiększymy żądane pokrycie, to z
        > żadnego zbioru predykcyjnego nie ubędzie klasy.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Miejsce $j = \lceil (n + 1)(1 - \alpha) \rceil$ nie maleje, a miary są ustawione
            rosnąco, więc granica także nie maleje. Dla $j > n$ zbiór zawiera wszystkie klasy.
        - points: 1,5
          text: |
            Miara, która nie przekraczała dawnej granicy, nie przekracza też nowej.
    - name: kazda-klasa
      practice: true
      statement: |
        > Jeśli pokrycie w całej populacji wynosi co najmniej 0,9, to w każdej klasie wynosi co
        > najmniej 0,5.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech złe pożyczki stanowią 0,05 populacji, a model każdej pożyczce daje prognozę 0,95
            dla klasy „dobra”. Przy granicy 0,05 każdy zbiór zawiera tylko tę klasę.
        - points: 1,5
          text: |
            Pokrycie w populacji wynosi 0,95, a wśród złych pożyczek zero.
    - name: jedna-klasa
      statement: |
        > Jeśli granica jest mniejsza od 0,5, to żaden zbiór predykcyjny nie zawiera dwóch klas.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Klasa należąca do zbioru ma miarę mniejszą od 0,5, czyli prognozę większą od 0,5.
        - points: 1,5
          text: |
            Dwie takie prognozy miałyby sumę większą od 1, a prognozy wszystkich klas sumują się do
            1.
    - name: dziewietnascie
      statement: |
        > Przy żądanym pokryciu 0,95 miejsce granicy $j$ nie przekracza liczby obserwacji
        > kalibracyjnych $n$ dokładnie wtedy, gdy $n \ge 19$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Ponieważ $n$ jest całkowite, warunek $\lceil 0{,}95 (n + 1) \rceil \le n$ jest
            równoważny warunkowi $0{,}95 (n + 1) \le n$.
        - points: 1,5
          text: |
            Stąd $0{,}95 \le 0{,}05 \, n$, czyli $n \ge 19$.
    - name: pusty
      statement: |
        > Zbiór predykcyjny zawsze zawiera klasę o największej prognozie.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech granica wynosi 0,3, a nowa obserwacja ma prognozy 0,5; 0,3 i 0,2.
        - points: 1,5
          text: |
            Miary to 0,5; 0,7 i 0,8. Wszystkie przekraczają granicę, więc zbiór jest pusty.
    - name: jednoelementowe
      statement: |
        > Jeśli pokrycie wynosi 0,9, to co najmniej 0,9 zbiorów jednoelementowych zawiera prawdziwą
        > klasę.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Przy dwóch klasach i granicy 0,5 niech 80% obserwacji ma prognozy 0,5 i 0,5, a więc
            zbiór z obiema klasami. Pozostałe niech mają prognozy 0,9 i 0,1, przy czym pierwsza
            klasa jest prawdziwa u połowy z nich.
        - points: 1,5
          text: |
            Pokrycie wynosi $0{,}8 + 0{,}2 \cdot 0{,}5 = 0{,}9$, a zbiory jednoelementowe zawierają
            prawdziwą klasę tylko w połowie przypadków.
