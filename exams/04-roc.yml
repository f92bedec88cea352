- name: pary
  title: AUC jako odsetek par
  draw: |
    scores = picks(8, 0.1, 0.9, 0.05)
    positive = np.sort(scores[:4])
    negative = np.sort(np.append(scores[4:], scores[0]))
    wins = (positive[:, None] > negative).sum(axis=1)
    answer = (wins.sum() + 0.5) / 20
    require(0.5 < answer < 0.95)
  statement: |
    Obserwacje pozytywne mają wyniki: <<positive>>. Negatywne mają wyniki: <<negative>>. Oblicz AUC.
  steps:
    - points: 1
      text: |
        Par złożonych z obserwacji pozytywnej i negatywnej jest $4 \cdot 5 = 20$.
    - points: 1
      text: |
        Liczby obserwacji negatywnych o wyniku niższym niż kolejne pozytywne to: <<wins>>, razem
        <<wins.sum()>>. Jedna para jest remisem.
    - points: 1
      text: |
        Remis liczy się za pół: $\mathrm{AUC} = <<wins.sum() + 0.5>> / 20 = <<answer>>$.
  mistakes:
    - value: wins.sum() / 20
      why: |
        Pominięto remis.
    - value: (wins.sum() + 1) / 20
      why: |
        Remis policzono jak parę dobrze uporządkowaną.

- name: pole
  title: Współczynnik Giniego z krzywej ROC
  draw: |
    f1, f2 = pick(0.05, 0.25, 0.05), pick(0.4, 0.6, 0.05)
    t1, t2 = pick(0.35, 0.65, 0.05), pick(0.75, 0.95, 0.05)
    require(t1 / f1 > (t2 - t1) / (f2 - f1) > (1 - t2) / (1 - f2))
    areas = np.array([f1 * t1, (f2 - f1) * (t1 + t2), (1 - f2) * (t2 + 1)]) / 2
    answer = 2 * areas.sum() - 1
  statement: |
    Model dzieli klientów na trzy klasy ryzyka. Odmowa tylko klasie najgorszej daje FPR równe <<f1>>
    i czułość <<t1>>, a odmowa dwóm najgorszym daje FPR równe <<f2>> i czułość <<t2>>. Oblicz
    współczynnik Giniego.
  steps:
    - points: 1
      text: |
        Krzywa ROC łączy odcinkami punkty $(0; 0)$, $(<<f1>>; <<t1>>)$, $(<<f2>>; <<t2>>)$ i
        $(1; 1)$.
    - points: 1
      text: |
        Pola trójkąta i dwóch trapezów to: <<areas>>, więc $\mathrm{AUC} = <<areas.sum()>>$.
    - points: 1
      text: |
        Współczynnik Giniego wynosi $2 \cdot \mathrm{AUC} - 1 = <<answer>>$.
  mistakes:
    - value: areas.sum()
      why: |
        To AUC, a nie współczynnik Giniego.

- name: youden
  title: Największy indeks Youdena
  draw: |
    bad, good = np.sort(picks(4, 4, 40))[::-1], np.sort(picks(4, 10, 150, 5))
    tpr, fpr = bad.cumsum()[:3] / bad.sum(), good.cumsum()[:3] / good.sum()
    j = tpr - fpr
    answer = j.max()
    require(answer - np.sort(j)[1] > 0.02)
  statement: |
    Tabela podaje liczby kredytów w czterech klasach ryzyka, od najgorszej. Bank może odmawiać
    jednej, dwóm albo trzem najgorszym klasom. Jaki największy indeks Youdena może uzyskać? Klasą
    pozytywną jest zły kredyt.

    | klasa | D | C | B | A |
    |---|---|---|---|---|
    | złe | <<bad>> |
    | dobre | <<good>> |
  steps:
    - points: 1
      text: |
        Liczba złych kredytów to <<bad.sum()>>, więc kolejne progi dają czułość: <<tpr>>.
    - points: 1
      text: |
        Liczba dobrych to <<good.sum()>>, więc FPR wynosi: <<fpr>>.
    - points: 1
      text: |
        Różnice $\mathrm{TPR} - \mathrm{FPR}$ to: <<j>>. Największa jest <<answer>>.
  mistakes:
    - value: (bad / bad.sum() - good / good.sum()).max()
      why: |
        Próg obejmuje także wszystkie gorsze klasy, więc liczebności trzeba sumować.

- name: klasy
  title: AUC z tabeli klas ryzyka
  draw: |
    bad, good = np.sort(picks(3, 2, 20))[::-1], np.sort(picks(3, 10, 90, 10))
    wins = bad[0] * (good[1] + good[2]) + bad[1] * good[2]
    ties, pairs = bad @ good, bad.sum() * good.sum()
    answer = (wins + ties / 2) / pairs
  statement: |
    Model przypisuje kredytom jedną z trzech ocen ryzyka. Oblicz jego AUC. Klasą pozytywną jest zły
    kredyt.

    | ryzyko | wysokie | średnie | niskie |
    |---|---|---|---|
    | złe | <<bad>> |
    | dobre | <<good>> |
  steps:
    - points: 1
      text: |
        Liczba par, w których zły kredyt ma wyższe ryzyko niż dobry, to
        $<<bad[0]>> \cdot <<good[1] + good[2]>> + <<bad[1]>> \cdot <<good[2]>> = <<wins>>$.
    - points: 1
      text: |
        Remisy to pary z tej samej kolumny: <<bad * good>>, razem <<ties>>.
    - points: 1
      text: |
        Liczba wszystkich par to <<pairs>>, więc
        $\mathrm{AUC} = (<<wins>> + <<ties>> / 2) / <<pairs>> = <<answer>>$.
  mistakes:
    - value: wins / pairs
      why: |
        Pominięto remisy.
