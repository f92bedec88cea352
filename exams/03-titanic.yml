- name: macierz
  title: Precyzja z czułości i swoistości
  section: Macierz pomyłek
  draw: |
    positives, negatives = pick(40, 160, 20), pick(200, 500, 20)
    recall, specificity = pick(0.6, 0.9, 0.05), pick(0.7, 0.95, 0.05)
    tp, fp = recall * positives, (1 - specificity) * negatives
    answer = tp / (tp + fp)
  statement: |
    Test sprawdzono na <<positives>> osobach chorych i <<negatives>> zdrowych. Czułość wyniosła
    <<recall>>, a swoistość <<specificity>>. Oblicz precyzję.
  steps:
    - points: 1
      text: |
        $\mathrm{TP} = <<recall>> \cdot <<positives>> = <<tp>>$.
    - points: 1
      text: |
        $\mathrm{FP} = (1 - <<specificity>>) \cdot <<negatives>> = <<fp>>$.
    - points: 1
      text: |
        Precyzja wynosi
        $\mathrm{TP} / (\mathrm{TP} + \mathrm{FP}) = <<tp>> / <<tp + fp>> = <<answer>>$.
  mistakes:
    - value: tp / (tp + specificity * negatives)
      why: |
        Swoistość wyznacza TN, a fałszywe alarmy to reszta osób zdrowych.

- name: f1
  title: Miara F1 przy zadanym progu
  section: Macierz pomyłek
  draw: |
    y = np.array(rng.sample([1] * 4 + [0] * 4, 8))
    p = picks(8, 0.05, 0.95, 0.05)
    t = pick(0.22, 0.72, 0.1)
    tp, fp = sum((p > t) & (y == 1)), sum((p > t) & (y == 0))
    require(1 <= tp <= 3 and 1 <= fp <= 3)
    precision, recall = tp / (tp + fp), tp / 4
    answer = 2 * precision * recall / (precision + recall)
  statement: |
    Decyzja jest pozytywna, gdy prognoza przekracza <<t>>. Oblicz miarę $F_1$.

    | obserwacja | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
    |---|---|---|---|---|---|---|---|---|
    | etykieta | <<y>> |
    | prognoza | <<p>> |
  steps:
    - points: 1
      text: |
        Przy tym progu $\mathrm{TP} = <<tp>>$, $\mathrm{FP} = <<fp>>$ i $\mathrm{FN} = <<4 - tp>>$.
    - points: 1
      text: |
        Precyzja wynosi <<precision>>, a czułość <<recall>>.
    - points: 1
      text: |
        $F_1$ to ich średnia harmoniczna:
        $2 \cdot <<precision>> \cdot <<recall>> / <<precision + recall>> = <<answer>>$.
  mistakes:
    - value: (precision + recall) / 2
      why: |
        To średnia arytmetyczna, a nie harmoniczna.

- name: blad-czulosci
  title: Błąd standardowy czułości
  section: Jak dokładne są te miary
  starred: true
  draw: |
    tp, fn, fp, tn = pick(20, 70), pick(8, 25), pick(10, 40), pick(150, 400)
    recall = tp / (tp + fn)
    answer = sqrt(recall * (1 - recall) / (tp + fn))
  statement: |
    Na zbiorze testowym ustalona wcześniej reguła dała $\mathrm{TP} = <<tp>>$,
    $\mathrm{FN} = <<fn>>$, $\mathrm{FP} = <<fp>>$ i $\mathrm{TN} = <<tn>>$. Oszacuj błąd
    standardowy czułości.
  steps:
    - points: 1
      text: |
        Czułość zależy tylko od obserwacji pozytywnych, a tych jest $N_+ = <<tp + fn>>$.
    - points: 1
      text: |
        Jej oszacowanie to $<<tp>> / <<tp + fn>> = <<recall>>$.
    - points: 1
      text: |
        Błąd standardowy wynosi $\sqrt{<<recall>> \cdot <<1 - recall>> / <<tp + fn>>} = <<answer>>$.
  mistakes:
    - value: sqrt(recall * (1 - recall) / (tp + fn + fp + tn))
      why: |
        W mianowniku jest cały zbiór, a powinny być same obserwacje pozytywne.

- name: potok
  title: Imputacja i skalowanie w potoku
  section: Dane z lukami
  draw: |
    train = picks(3, 18, 60)
    median = np.median(train)
    filled = np.append(train, median)
    x = pick(20, 70)
    answer = (x - filled.mean()) / filled.std()
    require(0.3 < abs(answer) < 2.5)
  statement: |
    W zbiorze treningowym są cztery osoby. Wiek trzech z nich to: <<train>>, a wiek czwartej jest
    nieznany. Potok najpierw wypełnia luki medianą, a potem odejmuje średnią i dzieli wynik przez
    odchylenie standardowe, liczone z dzieleniem przez $N$. Na jaką liczbę potok zamieni wiek osoby
    ze zbioru testowego, równy <<x>>?
  steps:
    - points: 1
      text: |
        Mediana wynosi <<median>>, więc skalowanie uczy się na wartościach: <<filled>>.
    - points: 1
      text: |
        Ich średnia to <<filled.mean()>>, wariancja <<filled.var()>>, a odchylenie standardowe
        <<filled.std()>>.
    - points: 1
      text: |
        Wynik to $(<<x>> - <<filled.mean()>>) / <<filled.std()>> = <<answer>>$.
  mistakes:
    - value: (x - train.mean()) / train.std()
      why: |
        Średnią i odchylenie standardowe policzono z trzech liczb, a po imputacji są cztery.

- name: wykres
  title: Precyzja z dwóch histogramów
  section: Co zmienia próg
  draw: |
    sick = np.sort(picks(5, 5, 35, 5))
    healthy = np.sort(picks(5, 5, 60, 5))[::-1]
    t = pick(0.2, 0.6, 0.2)
    above = np.arange(5) >= round(5 * t)
    tp, fp = sick[above].sum(), healthy[above].sum()
    answer = tp / (tp + fp)
  plot: |
    centres = np.linspace(0.1, 0.9, 5)
    ax.bar(centres - 0.04, healthy, 0.08, label="zdrowi", color=COLORS["negative"])
    ax.bar(centres + 0.04, sick, 0.08, label="chorzy", color="white", hatch="///",
           edgecolor=COLORS["positive"])
    ax.set(xlabel="prognoza choroby", ylabel="liczba osób", xlim=(0, 1), ylim=(0, 65))
    ax.set_yticks(range(0, 65, 5))
    ax.legend()
  alt: |
    Histogramy prognoz w pięciu przedziałach o szerokości 0,2, od 0 do 1. Liczby zdrowych to
    kolejno: <<healthy>>. Liczby chorych: <<sick>>.
  statement: |
    Wykres pokazuje, ile osób zdrowych i chorych ma prognozę w każdym z pięciu przedziałów. Żadna
    prognoza nie leży na granicy przedziałów. Klasą pozytywną są chorzy. Oblicz precyzję przy progu
    <<t>>.
  steps:
    - points: 1
      text: |
        Alarm obejmuje osoby na prawo od progu. Słupki chorych sumują się tam do
        $\mathrm{TP} = <<tp>>$.
    - points: 1
      text: |
        Słupki zdrowych na prawo od progu dają $\mathrm{FP} = <<fp>>$.
    - points: 1
      text: |
        Precyzja wynosi $<<tp>> / (<<tp>> + <<fp>>) = <<answer>>$.
  mistakes:
    - value: tp / sick.sum()
      why: |
        To czułość. W mianowniku precyzji stoją wszystkie alarmy, a nie wszyscy chorzy.
    - value: (tp + healthy.sum() - fp) / (sick.sum() + healthy.sum())
      why: |
        To trafność, która uwzględnia także decyzje negatywne.

- name: raport
  title: Raport o macierzy pomyłek
  section: Macierz pomyłek
  points: 2
  draw: |
    tp, fn = pick(20, 40), pick(10, 25)
    fp, tn = pick(45, 80), pick(700, 900, 10)
    recall, precision = tp / (tp + fn), tp / (tp + fp)
  statement: |
    Raport ocenia model, który w chwili przyjęcia do szpitala ma wskazać pacjentów zagrożonych
    powikłaniem. Wśród jego cech są wiek i łączna długość pobytu. Na zbiorze testowym model dał
    $\mathrm{TP} = <<tp>>$, $\mathrm{FN} = <<fn>>$, $\mathrm{FP} = <<fp>>$ i $\mathrm{TN} = <<tn>>$.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Przy każdym odsetku ustal, kto stoi w mianowniku. Zapytaj też, kiedy poznaje się wartość każdej
    cechy.
  conclusions:
    - sound: |
        Wśród pacjentów wskazanych przez model odsetek powikłań wynosi około
        <<round(precision, 2)>>.
      faulty: |
        Wśród pacjentów wskazanych przez model odsetek powikłań wynosi około <<round(recall, 2)>>.
      why: |
        Pytamy o precyzję, czyli $<<tp>> / <<tp + fp>>$. Czułość ma ten sam licznik, ale w
        mianowniku wszystkich pacjentów z powikłaniem.
    - sound: |
        Wśród pacjentów bez powikłania odsetek wskazanych przez model wynosi około
        <<round(fp / (fp + tn), 2)>>.
      faulty: |
        Wśród pacjentów bez powikłania odsetek wskazanych przez model wynosi około
        <<round(1 - precision, 2)>>.
      why: |
        To FPR, czyli $<<fp>> / <<fp + tn>>$. Odsetek fałszywych alarmów wśród wszystkich alarmów
        jest inną liczbą.
    - sound: |
        Model ma niższą trafność niż reguła, która nie wskazuje nikogo.
      faulty: |
        Model ma wyższą trafność niż reguła, która nie wskazuje nikogo.
      why: |
        Liczba pomyłek modelu to <<fp + fn>>. Reguła myli się tylko u pacjentów z powikłaniem,
        których liczba wynosi <<tp + fn>>.
    - sound: |
        Ocena na osobnym zbiorze testowym nie chroni tu przed zawyżeniem wyników przez cechę
        „długość pobytu”.
      faulty: |
        Ocena na osobnym zbiorze testowym chroni tu przed zawyżeniem wyników przez cechę „długość
        pobytu”.
      why: |
        Długości pobytu nie znamy w chwili przyjęcia. Jest to wyciek danych, który tak samo pomaga
        modelowi w zbiorze treningowym i w testowym.

- name: dowod
  title: Związki między miarami decyzji
  section: Macierz pomyłek
  statement: |
    W zbiorze są obie klasy, a wszystkie wymienione miary mają niezerowe mianowniki. Rozstrzygnij,
    czy poniższe zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład
    albo inaczej je obal. Punkty są za uzasadnienie.
  cases:
    - name: trafnosc-pomiedzy
      practice: true
      statement: |
        > Trafność nie może być większa zarazem od czułości i od swoistości.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Niech $u$ będzie udziałem obserwacji pozytywnych. Wtedy $\mathrm{TP}/N$ to czułość razy
            $u$, a $\mathrm{TN}/N$ to swoistość razy $1 - u$.
        - points: 1,5
          text: |
            Trafność jest sumą tych dwóch liczb, czyli średnią ważoną czułości i swoistości. Nie
            przekracza więc większej z nich.
    - name: prog-precyzja
      practice: true
      statement: |
        > Podniesienie progu nigdy nie zmniejsza precyzji.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech obserwacja negatywna ma prognozę 0,9, a pozytywna 0,6.
        - points: 1,5
          text: |
            Przy progu 0,5 precyzja wynosi $1/2$. Przy progu 0,7 zostaje tylko fałszywy alarm i
            precyzja spada do zera.
    - name: f1-czulosc
      statement: |
        > Miara $F_1$ nie przekracza podwojonej czułości.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Mamy $F_1 = 2\,\mathrm{TP}/(2\,\mathrm{TP} + \mathrm{FP} + \mathrm{FN})$, a podwojona
            czułość to $2\,\mathrm{TP}/(\mathrm{TP} + \mathrm{FN})$.
        - points: 1,5
          text: |
            Liczniki są równe, a pierwszy mianownik jest większy od drugiego o
            $\mathrm{TP} + \mathrm{FP} \ge 0$.
    - name: tyle-alarmow
      statement: |
        > Jeśli alarmów jest dokładnie tyle, ile obserwacji pozytywnych, to precyzja, czułość i
        > $F_1$ są równe.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Z założenia $\mathrm{TP} + \mathrm{FP} = \mathrm{TP} + \mathrm{FN}$, więc precyzja i
            czułość mają ten sam licznik i ten sam mianownik.
        - points: 1,5
          text: |
            Mianownik $F_1$ jest sumą obu tych mianowników, a licznik wynosi $2\,\mathrm{TP}$. Po
            skróceniu przez 2 zostaje ten sam ułamek.
    - name: zamiana-klas
      statement: |
        > Miara $F_1$ nie zależy od tego, którą z dwóch klas nazwiemy pozytywną.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy $\mathrm{TP} = \mathrm{FP} = \mathrm{FN} = 1$ i $\mathrm{TN} = 7$. Wtedy
            $F_1 = 2/4 = 0{,}5$.
        - points: 1,5
          text: |
            Po zamianie klas rolę TP przejmuje TN, więc $F_1 = 14/16 = 0{,}875$.
    - name: dobry-test
      statement: |
        > Jeśli czułość i swoistość wynoszą co najmniej 0,9, to większość alarmów jest prawdziwa.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy 10 osób chorych i 1000 zdrowych oraz czułość i swoistość równe 0,9. Wtedy
            $\mathrm{TP} = 9$ i $\mathrm{FP} = 100$.
        - points: 1,5
          text: |
            Precyzja wynosi $9/109 \approx 0{,}083$.
