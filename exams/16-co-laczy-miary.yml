- name: murphy
  title: Punkt diagramu Murphy’ego
  section: Diagram Murphy’ego
  draw: |
    y = np.array(rng.sample([1] * 4 + [0] * 4, 8))
    p, t = picks(8, 0.05, 0.95, 0.05), pick(0.16, 0.84, 0.02)
    fp, fn = sum((p > t) & (y == 0)), sum((p <= t) & (y == 1))
    require(t not in p and 1 <= fp <= 3 and 1 <= fn <= 3)
    answer = (t * fp + (1 - t) * fn) / 8
  statement: |
    Oblicz wysokość diagramu Murphy’ego, czyli średnią stratę elementarną, przy progu <<t>>.

    | obserwacja | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
    |---|---|---|---|---|---|---|---|---|
    | etykieta | <<y>> |
    | prognoza | <<p>> |
  steps:
    - points: 1
      text: |
        Przy tym progu $\mathrm{FP} = <<fp>>$ i $\mathrm{FN} = <<fn>>$.
    - points: 1
      text: |
        Fałszywy alarm ma stratę $t = <<t>>$, a przeoczenie $1 - t = <<1 - t>>$.
    - points: 1
      text: |
        Średnia wynosi $(<<fp>> \cdot <<t>> + <<fn>> \cdot <<1 - t>>) / 8 = <<answer>>$.
  mistakes:
    - value: ((1 - t) * fp + t * fn) / 8
      why: |
        Zamieniono straty obu pomyłek.

- name: grupowanie
  title: Strata grupowania
  section: Strata, której kalibrator nie usunie
  digits: 4
  draw: |
    share = pick(0.2, 0.45, 0.05)
    low, high, p = pick(0.05, 0.3, 0.05), pick(0.5, 0.9, 0.05), pick(0.2, 0.7, 0.1)
    c = (1 - share) * low + share * high
    answer = (1 - share) * (low - c) ** 2 + share * (high - c) ** 2
  statement: |
    W części populacji równej <<share>> prawdziwe prawdopodobieństwo wynosi <<high>>, a w pozostałej
    <<low>>. Model daje wszystkim prognozę <<p>>. Oblicz jego stratę grupowania dla błędu
    kwadratowego.
  steps:
    - points: 1
      text: |
        Prognoza po idealnej kalibracji to
        $C = <<share>> \cdot <<high>> + <<1 - share>> \cdot <<low>> = <<c>>$.
    - points: 1
      text: |
        Kwadraty jej odległości od prawdziwych prawdopodobieństw to <<(high - c) ** 2>> i
        <<(low - c) ** 2>>.
    - points: 1
      text: |
        Ich średnia ważona wynosi <<answer>> i nie zależy od prognozy modelu.
  mistakes:
    - value: answer + (p - c) ** 2
      why: |
        Doliczono błąd kalibracji.

- name: wykres
  title: Model dla jednego odbiorcy
  section: Diagram Murphy’ego
  points: 2
  draw: |
    # Each model has two calibrated forecasts. These are its shares of both kinds of error.
    sensitive = (pick(0.16, 0.24, 0.02), pick(0.01, 0.03, 0.01))
    specific = (pick(0.01, 0.03, 0.01), pick(0.16, 0.24, 0.02))
    grid = np.linspace(0, 1, 101)
    a, b = (np.min([grid * fp + (1 - grid) * fn, grid / 2, (1 - grid) / 2], axis=0)
            for fp, fn in rng.sample([sensitive, specific], 2))
    tenths, unit = rng.choice([2, 3, 7, 8]), pick(10, 90, 10)
    c_fp, c_fn, t = tenths * unit, (10 - tenths) * unit, tenths / 10
    at_a, at_b = round(a[10 * tenths], 3), round(b[10 * tenths], 3)
  plot: |
    ax.plot(grid, a, color=COLORS["logistic"], label="model A")
    ax.plot(grid, b, "--", color=COLORS["tree"], label="model B")
    ax.set(xlabel="próg", ylabel="średnia strata elementarna", xlim=(0, 1), ylim=(0, 0.2))
    ax.set(xticks=np.linspace(0, 1, 11), yticks=np.linspace(0, 0.2, 5))
    ax.legend(ncols=2, loc="upper center")
  alt: |
    Diagram Murphy’ego dwóch modeli. Przy progach od 0,1 do 0,9, co 0,1, krzywa modelu A ma
    wysokości: <<a[10:100:10].round(3)>>. Krzywa modelu B: <<b[10:100:10].round(3)>>.
  statement: |
    Wykres to diagram Murphy’ego dwóch skalibrowanych modeli. Pewnego odbiorcę fałszywy alarm
    kosztuje <<c_fp>> zł, a przeoczenie <<c_fn>> zł. Jaki próg i który model powinien on wybrać?
  hint: |
    Próg wynika z kosztów, a nie z wykresu. Modele porównuj w pionie.
  options:
    - text: |
        Próg <<t>> i model A.
      right: at_a < at_b
      why: |
        Ten próg wynika z kosztów. Wybieramy model o mniejszej stracie, a wynosi ona tam <<at_a>> w
        modelu A i <<at_b>> w modelu B.
    - text: |
        Próg <<t>> i model B.
      right: at_b < at_a
      why: |
        Ten próg wynika z kosztów. Wybieramy model o mniejszej stracie, a wynosi ona tam <<at_a>> w
        modelu A i <<at_b>> w modelu B.
    - text: |
        Próg <<1 - t>> i model A.
      why: |
        W liczniku wzoru na próg stoi koszt fałszywego alarmu, a nie przeoczenia.
    - text: |
        Próg <<1 - t>> i model B.
      why: |
        To próg odbiorcy o zamienionych kosztach. Nasz ma próg $<<c_fp>> / <<c_fp + c_fn>>$.

- name: raport
  title: Raport o składnikach straty
  section: Strata, której kalibrator nie usunie
  points: 2
  draw: |
    low, high = pick(0.04, 0.2, 0.02), pick(0.5, 0.7, 0.02)
    p = (low + high) / 2 + pick(0.05, 0.12, 0.01)
    mean = (low + high) / 2
    grouping, rest = (high - mean) ** 2, (low * (1 - low) + high * (1 - high)) / 2
    require(abs(p - high) > 0.01)
  statement: |
    Raport opisuje symulację z dwiema równymi grupami pacjentów, które da się odróżnić po zmierzonej
    cesze. Prawdziwe prawdopodobieństwo choroby wynosi w nich <<low>> i <<high>>. Model tej cechy
    nie używa i każdemu podaje <<p>>. Stratą jest oczekiwany błąd kwadratowy.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Poprawiaj model w dwóch krokach: najpierw go skalibruj, a potem pozwól mu odróżnić grupy.
  conclusions:
    - sound: |
        Idealny kalibrator zmniejszy stratę o około <<round((p - mean) ** 2, 4)>>.
      faulty: |
        Idealny kalibrator zmniejszy stratę o około <<round((p - mean) ** 2 + grouping, 4)>>.
      why: |
        Kalibrator zamieni <<p>> na <<mean>>, a zysk jest kwadratem tej poprawki. Straty grupowania
        nie usunie, bo nie odróżnia grup.
    - sound: |
        Najlepszy model korzystający ze zmierzonej cechy miałby stratę około <<round(rest, 3)>>.
      faulty: |
        Najlepszy model korzystający ze zmierzonej cechy miałby stratę około 0.
      why: |
        Zostaje strata nieredukowalna, czyli średnia z $q(1 - q)$ w obu grupach. Pacjenci o tych
        samych cechach miewają różne etykiety.
    - sound: |
        Po idealnej kalibracji prognoza nadal nie będzie prawdziwym prawdopodobieństwem żadnego
        pacjenta.
      faulty: |
        Po idealnej kalibracji prognoza będzie prawdziwym prawdopodobieństwem każdego pacjenta.
      why: |
        Prognoza <<mean>> zgadza się z odsetkiem chorych ogółem, ale w jednej grupie jest za wysoka,
        a w drugiej za niska.
    - sound: |
        Odbiorca o progu 0,02 nic nie zyska na zamianie tego modelu na prawdziwe prawdopodobieństwa,
        choć zmaleje wskaźnik Briera.
      faulty: |
        Odbiorca o progu 0,02 zyska na zamianie tego modelu na prawdziwe prawdopodobieństwa,
        ponieważ zmaleje wskaźnik Briera.
      why: |
        Wszystkie prognozy, dawne i nowe, przekraczają jego próg, więc decyzje się nie zmienią.
        Wskaźnik Briera uśrednia po wszystkich progach.

- name: dowod
  title: Diagram Murphy’ego i składniki straty
  section: Diagram Murphy’ego
  statement: |
    Przez $M(t)$ oznaczamy wysokość diagramu Murphy’ego przy progu $t$, gdzie $0 < t < 1$, a przez
    $\pi$ częstość klasy. Modele porównujemy na tych samych obserwacjach. Rozstrzygnij, czy poniższe
    zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je
    obal. Punkty są za uzasadnienie.
  cases:
    - name: dominacja
      practice: true
      statement: |
        > Jeśli diagram Murphy’ego modelu A nigdzie nie leży nad diagramem modelu B, to model A ma
        > wskaźnik Briera nie większy niż model B.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Wskaźnik Briera jest podwojonym polem pod diagramem Murphy’ego.
        - points: 1,5
          text: |
            Obszar pod krzywą modelu A mieści się w obszarze pod krzywą modelu B, więc jego pole nie
            jest większe.
    - name: brier-kazdy
      practice: true
      statement: |
        > Model o niższym wskaźniku Briera ma przy każdym progu nie większe $M(t)$.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy obserwację pozytywną i negatywną. Model A daje im 0,3 i 0, a model B obu po 0,5.
            Wskaźniki Briera to 0,245 i 0,25.
        - points: 1,5
          text: |
            Przy $t = 0{,}4$ model A ma jedno przeoczenie i $M(t) = 0{,}3$, a model B jeden fałszywy
            alarm i $M(t) = 0{,}2$.
    - name: stala
      statement: |
        > Dla prognozy stałej równej $\pi$ wartość $M(t)$ jest mniejszą z liczb $t(1 - \pi)$ i
        > $(1 - t)\pi$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Dla $t < \pi$ alarm obejmuje wszystkich, więc $M(t) = t(1 - \pi)$. Dla $t \ge \pi$ nie
            obejmuje nikogo, więc $M(t) = (1 - t)\pi$.
        - points: 1,5
          text: |
            Różnica $t(1 - \pi) - (1 - t)\pi$ wynosi $t - \pi$, zatem w obu przypadkach dostaliśmy
            mniejszą z tych liczb.
    - name: korzysc
      statement: |
        > Przy ustalonym progu model o mniejszym $M(t)$ ma większą korzyść netto.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Do definicji korzyści netto wstawiamy $\mathrm{TP}/N = \pi - \mathrm{FN}/N$ i dostajemy
            $\mathrm{NB}(t) = \pi - M(t)/(1 - t)$.
        - points: 1,5
          text: |
            Liczby $\pi$ i $1 - t > 0$ są wspólne dla obu modeli, więc mniejsze $M(t)$ oznacza
            większe $\mathrm{NB}(t)$.
    - name: ta-sama-roc
      statement: |
        > Dwa modele o tej samej krzywej ROC mają ten sam diagram Murphy’ego.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy obserwację negatywną i pozytywną. Model A daje im 0,2 i 0,8, a model B daje 0,6 i
            0,8. Ranking, a więc i krzywa ROC, są te same.
        - points: 1,5
          text: |
            Przy $t = 0{,}5$ model A się nie myli, a model B ma fałszywy alarm. Wartości $M(t)$ to 0
            i 0,25.
    - name: grupowanie
      statement: |
        > Model skalibrowany ma zerową stratę grupowania.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech zmierzona cecha dzieli populację na dwie równe grupy, o prawdziwych
            prawdopodobieństwach 0,1 i 0,5. Model podający zawsze 0,3 jest skalibrowany.
        - points: 1,5
          text: |
            Jego oczekiwany błąd kwadratowy to 0,21, a dla prawdziwych prawdopodobieństw 0,17.
            Strata grupowania wynosi 0,04.
