- name: granica
  title: Granica w predykcji konforemnej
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
