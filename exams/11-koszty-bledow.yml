- name: prog
  title: Próg z zysków i strat
  section: Próg ze wzoru
  draw: |
    gain, loss, fee = pick(200, 900, 50), pick(2000, 6000, 500), pick(20, 100, 20)
    answer = (gain + fee) / (gain + loss)
  statement: |
    Na dobrym kredycie bank zarabia <<gain>> zł, a na złym traci <<loss>> zł. Każda odmowa kosztuje
    go <<fee>> zł, niezależnie od tego, jaki byłby kredyt. Powyżej jakiego prawdopodobieństwa złego
    kredytu opłaca się odmówić?
  steps:
    - points: 1
      text: |
        Przy prawdopodobieństwie $p$ udzielenie kredytu ma oczekiwany koszt
        $<<loss>> \, p - <<gain>> \, (1 - p)$.
    - points: 1
      text: |
        Odmowa jest tańsza, gdy ten koszt przekracza <<fee>>, czyli gdy
        $<<gain + loss>> \, p > <<gain + fee>>$.
    - points: 1
      text: |
        Próg wynosi $<<gain + fee>> / <<gain + loss>> = <<answer>>$.
  mistakes:
    - value: gain / (gain + loss)
      why: |
        Pominięto koszt odmowy.

- name: punkt-roc
  title: Najtańszy punkt krzywej ROC
  section: Koszt na wykresie ROC
  starred: true
  draw: |
    prevalence, c_fn = pick(0.1, 0.3, 0.05), pick(3, 9)
    fpr = np.array([pick(0.05, 0.15, 0.05), pick(0.2, 0.35, 0.05), pick(0.45, 0.6, 0.05)])
    tpr = np.array([pick(0.4, 0.55, 0.05), pick(0.65, 0.8, 0.05), pick(0.85, 0.95, 0.05)])
    costs = c_fn * prevalence * (1 - tpr) + (1 - prevalence) * fpr
    answer = costs.min()
    require(np.sort(costs)[1] - answer > 0.01)
  statement: |
    Fałszywy alarm kosztuje 1, przeoczenie <<c_fn>>, a poprawne decyzje nic. Częstość klasy
    pozytywnej wynosi <<prevalence>>. Oblicz oczekiwany koszt na obserwację przy najtańszym z trzech
    progów.

    | próg | A | B | C |
    |---|---|---|---|
    | FPR | <<fpr>> |
    | TPR | <<tpr>> |
  steps:
    - points: 1
      text: |
        Oczekiwany koszt to
        $<<c_fn * prevalence>> \cdot (1 - \mathrm{TPR}) + <<1 - prevalence>> \cdot \mathrm{FPR}$.
    - points: 1
      text: |
        Dla kolejnych progów wynosi on: <<costs>>.
    - points: 1
      text: |
        Najmniejszy jest koszt <<answer>>.
  mistakes:
    - value: (c_fn * (1 - tpr) + fpr).min()
      why: |
        Oba odsetki błędów trzeba pomnożyć przez częstości ich klas.

- name: korzysc
  title: Korzyść netto ponad „zawsze tak”
  section: "Gdy kosztów nie znamy: krzywa decyzyjna"
  draw: |
    n, positives = pick(400, 1000, 100), pick(80, 160, 10)
    tp, fp, t = positives - pick(5, 25, 5), pick(60, 160, 10), pick(0.1, 0.25, 0.05)
    odds = t / (1 - t)
    model, always = (tp - fp * odds) / n, (positives - (n - positives) * odds) / n
    answer = model - always
    require(answer > 0.01 and model > 0)
  statement: |
    Wśród <<n>> pacjentów jest <<positives>> chorych. Przy progu <<t>> model daje
    $\mathrm{TP} = <<tp>>$ i $\mathrm{FP} = <<fp>>$. O ile jego korzyść netto przy tym progu
    przewyższa korzyść netto leczenia wszystkich?
  steps:
    - points: 1
      text: |
        Fałszywy alarm ma wagę $t / (1 - t) = <<odds>>$, więc korzyść netto modelu to
        $(<<tp>> - <<fp>> \cdot <<odds>>) / <<n>> = <<model>>$.
    - points: 1
      text: |
        Leczenie wszystkich daje
        $(<<positives>> - <<n - positives>> \cdot <<odds>>) / <<n>> = <<always>>$.
    - points: 1
      text: |
        Różnica wynosi <<answer>>.
  mistakes:
    - value: model
      why: |
        To korzyść netto modelu, czyli jego przewaga nad regułą, która nikogo nie leczy.

- name: trzy-decyzje
  title: Decyzja bayesowska z trzech
  section: Więcej klas i więcej decyzji
  starred: true
  digits: 2
  draw: |
    p = picks(2, 0.1, 0.4, 0.05)
    p = np.append(round(1 - p.sum(), 2), p)
    send = np.array([0, pick(10, 30, 5), pick(60, 120, 10)])
    repair = np.array([pick(6, 14), pick(6, 14), pick(30, 50, 5)])
    scrap = np.array([pick(30, 50, 5), pick(15, 25, 5), 0])
    costs = np.array([send, repair, scrap]) @ p
    answer = costs.min()
    require(np.sort(costs)[1] - answer > 0.5)
  statement: |
    Tabela podaje prawdziwe prawdopodobieństwa trzech stanów pewnego wyrobu i koszty trzech decyzji
    w złotych. Oblicz oczekiwany koszt decyzji bayesowskiej.

    | stan | dobry | z usterką | wadliwy |
    |---|---|---|---|
    | prawdopodobieństwo | <<p>> |
    | wysłać | <<send>> |
    | naprawić | <<repair>> |
    | wyrzucić | <<scrap>> |
  steps:
    - points: 1
      text: |
        Oczekiwany koszt decyzji to suma jej kosztów ważonych prawdopodobieństwami stanów.
    - points: 1
      text: |
        Dla kolejnych decyzji wynosi on: <<costs>>.
    - points: 1
      text: |
        Decyzja bayesowska ma najmniejszy z nich: <<answer>>.
  mistakes:
    - value: np.array([send, repair, scrap]).min(axis=0) @ p
      why: |
        Tyle kosztowałyby decyzje kogoś, kto zna stan wyrobu.

- name: wykres
  title: Oszczędność z krzywej decyzyjnej
  section: "Gdy kosztów nie znamy: krzywa decyzyjna"
  digits: 1
  tolerance: 0
  draw: |
    benefit = np.array([pick(0.24, 0.26, 0.02), pick(0.18, 0.22, 0.02), pick(0.14, 0.16, 0.02),
                        pick(0.08, 0.12, 0.02), pick(0.04, 0.06, 0.02)])
    tenths, unit = pick(1, 4), pick(20, 100, 10)
    c_fp, c_fn = tenths * unit, (10 - tenths) * unit
    t = c_fp / (c_fp + c_fn)
    answer = benefit[tenths - 1] * c_fn
  plot: |
    thresholds = np.linspace(0, 0.5, 6)
    ax.plot(thresholds, [0.3, *benefit], "o-", color=COLORS["logistic"], label="model")
    fine = np.linspace(0, 0.33, 20)
    ax.plot(fine, 0.3 - 0.7 * fine / (1 - fine), "--", color="black", label="leczyć wszystkich")
    ax.axhline(0, linestyle=":", color="black", label="nie leczyć nikogo")
    ax.set(xlabel="próg", ylabel="korzyść netto", ylim=(-0.02, 0.32))
    ax.set_yticks(np.linspace(0, 0.3, 16))
    ax.tick_params(labelsize=9)
    ax.legend()
  alt: |
    Krzywa decyzyjna. Przy progach 0,1; 0,2; 0,3; 0,4 i 0,5 korzyść netto modelu wynosi kolejno:
    <<benefit>>. Linia leczenia wszystkich opada od 0,3 do zera przy progu 0,3, a linia nieleczenia
    nikogo leży na zerze.
  statement: |
    Fałszywy alarm kosztuje <<c_fp>> zł, przeoczenie <<c_fn>> zł, a poprawne decyzje nic. Wykres
    pokazuje krzywą decyzyjną modelu, którego używamy z progiem wynikającym z tych kosztów. O ile
    złotych na pacjenta jego decyzje są średnio tańsze od nieleczenia nikogo?
  steps:
    - points: 1
      text: |
        Z kosztów wynika próg $<<c_fp>> / (<<c_fp>> + <<c_fn>>) = <<t>>$.
    - points: 1
      text: |
        Przy tym progu korzyść netto modelu wynosi <<benefit[tenths - 1]>>, a korzyść nieleczenia
        nikogo zero.
    - points: 1
      text: |
        Jednostką korzyści netto jest jedno uniknięte przeoczenie, więc oszczędność to
        $<<benefit[tenths - 1]>> \cdot <<c_fn>> = <<answer>>$.
  mistakes:
    - value: benefit[4] * c_fn
      why: |
        Odczytano korzyść przy progu 0,5, który zakłada równe koszty obu pomyłek.
    - value: benefit[tenths - 1] * c_fp
      why: |
        Korzyść netto jest wyrażona w wykrytych przypadkach, a nie w fałszywych alarmach.
    - value: 0.3 * c_fn
      why: |
        Najwyższy punkt krzywej dotyczy darmowych fałszywych alarmów. Krzywa nie służy do wybierania
        progu.

- name: raport
  title: Raport o progu i kosztach
  section: Próg ze wzoru
  points: 2
  draw: |
    c_fp, ratio = pick(100, 500, 100), pick(2, 4)
    c_fn = ratio * c_fp
    fp_half, fn_half = pick(30, 50, 5), pick(120, 160, 10)
    fp_low, fn_low = pick(180, 220, 10), pick(30, 50, 5)
    require(fp_low + fn_low > fp_half + fn_half)
    require(fp_low + ratio * fn_low < fp_half + ratio * fn_half)
  statement: |
    Raport dotyczy skalibrowanego modelu kredytowego. Odmowa dobremu klientowi kosztuje <<c_fp>> zł,
    a udzielenie złego kredytu <<c_fn>> zł. Tabela podaje liczby pomyłek na tysiącu wniosków przy
    dwóch progach.

    | próg | odmowy dobrym klientom | udzielone złe kredyty |
    |---|---|---|
    | 0,5 | <<fp_half>> | <<fn_half>> |
    | niższy | <<fp_low>> | <<fn_low>> |

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Zapisz oczekiwany koszt odmowy i oczekiwany koszt udzielenia kredytu klientowi o prognozie $p$.
  conclusions:
    - sound: |
        Najmniejszy oczekiwany koszt daje odmawianie przy prognozie złego kredytu większej od około
        <<round(1 / (1 + ratio), 2)>>.
      faulty: |
        Najmniejszy oczekiwany koszt daje odmawianie przy prognozie złego kredytu większej od około
        <<round(1 / ratio, 2)>>.
      why: |
        Próg to koszt fałszywego alarmu podzielony przez sumę obu kosztów, a nie przez sam koszt
        przeoczenia.
    - sound: |
        Z dwóch progów w tabeli bank powinien wybrać niższy, choć daje on więcej pomyłek.
      faulty: |
        Z dwóch progów w tabeli bank powinien wybrać 0,5, ponieważ daje on mniej pomyłek.
      why: |
        Pomyłki mają różne koszty. Próg 0,5 kosztuje łącznie <<fp_half * c_fp + fn_half * c_fn>> zł,
        a niższy <<fp_low * c_fp + fn_low * c_fn>> zł.
    - sound: |
        Gdyby oba koszty się podwoiły, najlepszy próg pozostałby taki sam.
      faulty: |
        Gdyby oba koszty się podwoiły, najlepszy próg byłby niższy, bo przeoczenia byłyby droższe.
      why: |
        Próg zależy tylko od stosunku kosztów.
    - sound: |
        W oddziale, w którym złe kredyty są rzadsze, ale model też jest skalibrowany, należy przy
        tych samych kosztach stosować ten sam próg.
      faulty: |
        W oddziale, w którym złe kredyty są rzadsze, ale model też jest skalibrowany, należy przy
        tych samych kosztach stosować niższy próg.
      why: |
        We wzorze na próg nie ma częstości klasy, ponieważ uwzględnia ją już skalibrowana prognoza.

- name: dowod
  title: Koszty, progi i korzyść netto
  section: Próg ze wzoru
  statement: |
    Koszty pomyłek $c_\mathrm{FP}$ i $c_\mathrm{FN}$ są dodatnie, poprawne decyzje nic nie kosztują,
    a $t^*$ to próg ze wzoru. Częstość klasy oznaczamy przez $\pi$. Rozstrzygnij, czy poniższe
    zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je
    obal. Punkty są za uzasadnienie.
  cases:
    - name: wszyscy
      practice: true
      statement: |
        > Reguła „alarm dla wszystkich” ma przy progu $t$, gdzie $0 < t < 1$, dodatnią korzyść netto
        > dokładnie wtedy, gdy $t < \pi$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Alarmy prawdziwe stanowią $\pi$ obserwacji, a fałszywe $1 - \pi$, więc
            $\mathrm{NB}(t) = \pi - (1 - \pi) \, t/(1 - t)$.
        - points: 1,5
          text: |
            Po sprowadzeniu do wspólnego mianownika jest to $(\pi - t)/(1 - t)$, a mianownik jest
            dodatni.
    - name: trafnosc
      practice: true
      statement: |
        > Z dwóch reguł decyzyjnych tańsza jest zawsze ta, która ma wyższą trafność.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy $c_\mathrm{FP} = 1$, $c_\mathrm{FN} = 5$ i dziesięć kredytów, w tym dwa złe.
            Udzielenie wszystkich ma trafność 0,8 i kosztuje 10.
        - points: 1,5
          text: |
            Odmowa wszystkim ma trafność 0,2, a kosztuje tylko 8.
    - name: koszt-korzysc
      statement: |
        > Średni koszt decyzji na obserwację wynosi $c_\mathrm{FN} \, (\pi - \mathrm{NB}(t^*))$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Ze wzoru na próg $t^*/(1 - t^*) = c_\mathrm{FP}/c_\mathrm{FN}$, a ponadto
            $\pi - \mathrm{TP}/N = \mathrm{FN}/N$.
        - points: 1,5
          text: |
            Prawa strona jest więc równa
            $(c_\mathrm{FN} \, \mathrm{FN} + c_\mathrm{FP} \, \mathrm{FP})/N$, czyli średniemu
            kosztowi.
    - name: najdrozszy-klient
      statement: |
        > Jeśli prognoza $p$ jest prawdziwym prawdopodobieństwem, to oczekiwany koszt tańszej
        > decyzji jest największy dla $p = t^*$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Dla $p \le t^*$ tańsza jest decyzja negatywna, której koszt $p \, c_\mathrm{FN}$ rośnie
            wraz z $p$.
        - points: 1,5
          text: |
            Dla $p \ge t^*$ tańsza jest pozytywna, której koszt $(1 - p) \, c_\mathrm{FP}$ maleje. W
            punkcie $t^*$ oba są równe, więc tam leży maksimum.
    - name: podwojenie
      statement: |
        > Podwojenie kosztu przeoczenia zmniejsza próg $t^*$ o połowę.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Dla $c_\mathrm{FP} = c_\mathrm{FN} = 1$ próg wynosi $1/2$.
        - points: 1,5
          text: |
            Po podwojeniu $c_\mathrm{FN}$ wynosi $1/3$, a nie $1/4$. O połowę maleje szansa progu.
    - name: auc-jeden
      statement: |
        > Jeśli model ma AUC równe 1, to próg $t^*$ daje najmniejszy koszt spośród wszystkich
        > progów.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech dobre kredyty mają prognozę 0,3, a złe 0,6, tak że AUC wynosi 1. Dla kosztów
            $c_\mathrm{FP} = 1$ i $c_\mathrm{FN} = 5$ mamy $t^* = 1/6$.
        - points: 1,5
          text: |
            Próg $t^*$ odmawia wszystkim dobrym klientom, a próg 0,5 nie daje żadnej pomyłki. Wzór
            wymaga kalibracji, której AUC nie zapewnia.
