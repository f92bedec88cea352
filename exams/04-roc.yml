- name: pary
  title: AUC jako odsetek par
  section: Pole, które liczy pary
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
  section: Gini, Youden i KS
  starred: true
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
  section: Gini, Youden i KS
  starred: true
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
  section: Pole, które liczy pary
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

- name: wykres
  title: Ranking odczytany z krzywej ROC
  section: Krzywa krok po kroku
  points: 2
  draw: |
    y = np.array(rng.sample([0, 1] * 5, 10))
    fpr, tpr = np.append(0, (1 - y).cumsum()) / 5, np.append(0, y.cumsum()) / 5
  plot: |
    ax.plot(fpr, tpr, "o-", color=COLORS["logistic"])
    unit_square(ax, "FPR", "czułość (TPR)")
  alt: |
    Schodkowa krzywa ROC z jedenastu punktów. Ich FPR to kolejno: <<fpr>>. Czułość w tych samych
    punktach: <<tpr>>.
  statement: |
    Wykres pokazuje krzywą ROC dla pięciu obserwacji pozytywnych i pięciu negatywnych. Jakie są ich
    etykiety, wypisane od najwyższego wyniku modelu do najniższego?
  hint: |
    Ustal, w którym rogu wykresu próg jest najwyższy i która miara rośnie, gdy próg mija obserwację
    pozytywną.
  options:
    - text: |
        <<y>>
      right: true
      why: |
        Zaczynamy w punkcie (0; 0), gdzie próg jest najwyższy. Krok w górę to obserwacja pozytywna,
        a krok w prawo negatywna.
    - text: |
        <<1 - y>>
      why: |
        Zamieniono kierunki. Obserwacja pozytywna zwiększa czułość, czyli daje krok w górę.
    - text: |
        <<y[::-1]>>
      why: |
        To kolejność od najniższego wyniku. Najwyższemu progowi odpowiada punkt (0; 0), a nie (1;
        1).
    - text: |
        <<1 - y[::-1]>>
      why: |
        Krzywą odczytano od punktu (1; 1), w którym próg jest najniższy, a do tego zamieniono klasy.

- name: raport
  title: Raport o AUC
  section: Pułapki
  points: 2
  draw: |
    auc = pick(0.82, 0.89, 0.01)
    recall, specificity = pick(0.5, 0.66, 0.02), pick(0.8, 0.9, 0.02)
  statement: |
    Raport ocenia model kredytowy, którego prognozy się nie powtarzają. Klasą pozytywną są złe
    kredyty. Na zbiorze testowym AUC wynosi <<auc>>, a przy progu 0,5 model ma czułość <<recall>> i
    swoistość <<specificity>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    AUC zależy tylko od kolejności w parach złożonych z kredytu złego i dobrego. Sprawdź, co każda
    zmiana robi z tą kolejnością.
  conclusions:
    - sound: |
        Liczba <<auc>> to odsetek par złożonych z kredytu złego i dobrego, w których zły ma wyższą
        prognozę.
      faulty: |
        Liczba <<auc>> to odsetek kredytów złych i dobrych, które przy najlepszym progu dostają
        poprawną decyzję.
      why: |
        AUC liczy poprawnie uporządkowane pary. Nie jest trafnością i nie odnosi się do jednego
        progu.
    - sound: |
        Gdyby wszystkie prognozy podzielić przez 2, AUC pozostałoby takie samo.
      faulty: |
        Gdyby wszystkie prognozy podzielić przez 2, AUC zmalałoby, bo prognozy byłyby zaniżone.
      why: |
        Dzielenie przez 2 zachowuje kolejność w każdej parze. AUC nie ocenia samych wartości
        prognoz.
    - sound: |
        Gdyby zamiast prognoz ocenić decyzje przy progu 0,5, AUC wyniosłoby
        <<(recall + specificity) / 2>>.
      faulty: |
        Gdyby zamiast prognoz ocenić decyzje przy progu 0,5, AUC wyniosłoby <<auc>>.
      why: |
        Z krzywej zostaje wtedy jeden punkt połączony z jej końcami. Pole pod taką łamaną jest
        średnią czułości i swoistości.
    - sound: |
        Gdyby przez pomyłkę ocenić prognozy klasy negatywnej, AUC wyniosłoby <<1 - auc>>.
      faulty: |
        Gdyby przez pomyłkę ocenić prognozy klasy negatywnej, AUC wyniosłoby 0,5.
      why: |
        Kolejność w każdej parze się odwraca, więc dostajemy dopełnienie AUC do jedynki. Wartość 0,5
        ma model, który zgaduje.

- name: dowod
  title: Własności AUC
  section: Pole, które liczy pary
  statement: |
    W każdym rozważanym zbiorze są obie klasy. Rozstrzygnij, czy poniższe zdanie jest prawdziwe.
    Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je obal. Punkty są za
    uzasadnienie.
  cases:
    - name: odwrocenie
      practice: true
      statement: |
        > Zmiana znaku wszystkich wyników zamienia AUC na $1 - \mathrm{AUC}$, także wtedy, gdy są
        > remisy.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Niech $a$, $b$ i $r$ oznaczają odsetki par poprawnych, odwróconych i remisowych, tak że
            $a + b + r = 1$ i $\mathrm{AUC} = a + r/2$.
        - points: 1,5
          text: |
            Po zmianie znaku pary poprawne i odwrócone zamieniają się rolami, a remisy zostają. Nowe
            AUC to $b + r/2 = 1 - (a + r/2)$.
    - name: auc-jeden
      practice: true
      statement: |
        > Jeśli AUC wynosi 1, to przy progu 0,5 wszystkie decyzje są poprawne.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech obserwacja pozytywna ma prognozę 0,3, a negatywna 0,1. Jedyna para jest poprawna,
            więc AUC wynosi 1.
        - points: 1,5
          text: |
            Przy progu 0,5 obie decyzje są negatywne i obserwacja pozytywna zostaje przeoczona.
    - name: decyzje
      statement: |
        > Jeśli wynikami są same zera i jedynki, to AUC jest średnią czułości i swoistości reguły,
        > która podnosi alarm przy jedynce.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Przy czułości $c$ i swoistości $s$ odsetek par poprawnych wynosi $cs$, a odsetek remisów
            $c(1 - s) + (1 - c)s$. Można też liczyć pole pod łamaną przez punkt $(1 - s; c)$.
        - points: 1,5
          text: |
            Stąd $\mathrm{AUC} = cs + (c + s - 2cs)/2 = (c + s)/2$.
    - name: powielenie
      statement: |
        > Dopisanie do zbioru kopii każdej obserwacji negatywnej nie zmienia AUC.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Każdej dawnej parze odpowiadają teraz dwie pary, uporządkowane tak samo jak ona.
        - points: 1,5
          text: |
            Podwaja się zatem liczba par poprawnych, liczba remisów i liczba wszystkich par, a ich
            proporcje, a więc i AUC, zostają te same.
    - name: przeciecie
      statement: |
        > Model o wyższym AUC ma przy każdym FPR czułość co najmniej taką jak model o niższym AUC.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech etykiety od najwyższego wyniku to 0, 1, 1, 0, 0 w modelu A oraz 1, 0, 0, 0, 1 w
            modelu B. Ich AUC wynoszą $4/6$ i $3/6$.
        - points: 1,5
          text: |
            Przy FPR równym 0 model B osiąga czułość $1/2$, a model A tylko 0. Krzywe się
            przecinają.
    - name: dwie-grupy
      statement: |
        > Jeśli model ma AUC równe 1 w każdej z dwóch grup, to ma AUC równe 1 także po ich
        > połączeniu.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            W pierwszej grupie niech obserwacja negatywna ma wynik 0,1, a pozytywna 0,2, w drugiej
            zaś odpowiednio 0,7 i 0,8. W obu AUC wynosi 1.
        - points: 1,5
          text: |
            Po połączeniu dochodzą pary z różnych grup. Para wyników 0,2 i 0,7 jest odwrócona, więc
            AUC wynosi $3/4$.
