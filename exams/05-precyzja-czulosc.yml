- name: ap
  title: Średnia precyzja rankingu
  section: Od rankingu do krzywej
  draw: |
    y = np.array(rng.sample([1] * 4 + [0] * 8, 12))
    places = np.flatnonzero(y) + 1
    require(places[0] <= 2 and 6 <= places[-1] <= 11)
    precisions = np.arange(1, 5) / places
    answer = precisions.mean()
  statement: |
    Dwanaście transakcji uporządkowano od najwyższego wyniku modelu do najniższego, bez remisów. Ich
    etykiety (1 oznacza oszustwo) to kolejno: <<y>>. Oblicz średnią precyzję (AP).
  steps:
    - points: 1
      text: |
        Czułość rośnie, za każdym razem o 1/4, na miejscach: <<places>>.
    - points: 1
      text: |
        Precyzja wynosi tam: <<precisions>>.
    - points: 1
      text: |
        AP to suma tych liczb pomnożona przez 1/4, czyli <<answer>>.
  mistakes:
    - value: (y.cumsum() / np.arange(1, 13)).mean()
      why: |
        Uśredniono precyzję po wszystkich miejscach, także tych, na których czułość nie rośnie.

- name: czestosc
  title: Precyzja w innej populacji
  section: Gdy klasa pozytywna jest rzadka
  draw: |
    tp, fp = pick(120, 190, 5), pick(6, 30, 2)
    prevalence = pick(0.01, 0.08, 0.01)
    a, b = prevalence * tp / 200, (1 - prevalence) * fp / 200
    answer = a / (a + b)
  statement: |
    Test zbadano na 200 osobach chorych i 200 zdrowych. Liczba wyników pozytywnych wyniosła <<tp>>
    wśród chorych i <<fp>> wśród zdrowych. Jaką precyzję będzie miał ten test w populacji, w której
    częstość choroby wynosi <<prevalence>>, jeśli czułość i swoistość się nie zmienią?
  steps:
    - points: 1
      text: |
        $\mathrm{TPR} = <<tp / 200>>$ i $\mathrm{FPR} = <<fp / 200>>$.
    - points: 1
      text: |
        W populacji $\pi \cdot \mathrm{TPR} = <<a>>$, a $(1 - \pi) \cdot \mathrm{FPR} = <<b>>$.
    - points: 1
      text: |
        Precyzja wynosi $<<a>> / <<a + b>> = <<answer>>$.
  mistakes:
    - value: tp / (tp + fp)
      why: |
        To precyzja w badaniu, w którym chora była połowa osób.

- name: limit-fpr
  title: Jakie FPR wystarczy
  section: Gdy klasa pozytywna jest rzadka
  digits: 4
  draw: |
    prevalence, recall = pick(0.02, 0.1, 0.01), pick(0.6, 0.9, 0.05)
    precision = rng.choice([0.2, 0.25, 0.3, 0.4, 0.6, 0.75])
    hits = prevalence * recall
    false = hits * (1 - precision) / precision
    answer = false / (1 - prevalence)
  statement: |
    Odsetek oszustw wśród transakcji wynosi <<prevalence>>. System ma mieć czułość <<recall>> i
    precyzję co najmniej <<precision>>. Jakie największe FPR jest dopuszczalne?
  steps:
    - points: 1
      text: |
        Prawdziwe alarmy to $<<prevalence>> \cdot <<recall>> = <<hits>>$ wszystkich transakcji.
    - points: 1
      text: |
        Fałszywych może być najwyżej $<<hits>> \cdot <<1 - precision>> / <<precision>> = <<false>>$
        wszystkich transakcji.
    - points: 1
      text: |
        FPR odnosi je do transakcji uczciwych: $<<false>> / <<1 - prevalence>> = <<answer>>$.
  mistakes:
    - value: false
      why: |
        To odsetek wszystkich transakcji, a FPR liczy się wśród uczciwych.

- name: ap-remisy
  title: Średnia precyzja przy remisach
  section: Od rankingu do krzywej
  draw: |
    bad, good = np.sort(picks(3, 4, 30))[::-1], np.sort(picks(3, 10, 200, 10))
    precisions = bad.cumsum() / (bad + good).cumsum()
    gains = bad / bad.sum()
    answer = gains @ precisions
  statement: |
    Drzewo daje tylko trzy różne wyniki. Oblicz jego średnią precyzję (AP).

    | wynik | wysoki | średni | niski |
    |---|---|---|---|
    | pozytywne | <<bad>> |
    | negatywne | <<good>> |
  steps:
    - points: 1
      text: |
        Gdy alarm obejmuje jedną, dwie i trzy kolumny, precyzja wynosi: <<precisions>>.
    - points: 1
      text: |
        Czułość rośnie przy tym o: <<gains>>.
    - points: 1
      text: |
        AP to suma iloczynów: <<gains * precisions>>, czyli <<answer>>.
  mistakes:
    - value: gains @ (bad / (bad + good))
      why: |
        Precyzję policzono w każdej kolumnie osobno, a alarm obejmuje też wyższe wyniki.

- name: wykres
  title: FPR odczytane z krzywej PR
  section: Od rankingu do krzywej
  draw: |
    recall = np.append(np.sort(picks(3, 0.2, 0.8, 0.1)), 1)
    precision = np.append(np.sort(picks(3, 0.4, 0.9, 0.1))[::-1], pick(0.1, 0.3, 0.1))
    true = precision[3] * recall[1]
    false = true / precision[1] - true
    answer = false / (1 - precision[3])
  plot: |
    ax.plot(recall, precision, "o", color="black", zorder=3)
    ax.step(np.append(0, recall), np.append(precision[0], precision), color=COLORS["logistic"])
    ax.annotate("A", (recall[1], precision[1]), (5, 5), textcoords="offset points")
    ax.set(xlabel="czułość", ylabel="precyzja", xlim=(0, 1.03), ylim=(0, 1))
    ax.set(xticks=np.linspace(0, 1, 11), yticks=np.linspace(0, 1, 11))
  alt: |
    Schodkowa krzywa PR z czterech punktów. Ich czułość to kolejno: <<recall>>, a precyzja:
    <<precision>>. Drugi punkt oznaczono literą A.
  statement: |
    Model podaje tylko cztery różne wyniki. Wykres pokazuje jego krzywą PR, a ostatni punkt
    odpowiada alarmowi dla wszystkich obserwacji. Oblicz FPR w punkcie A.
  steps:
    - points: 1
      text: |
        Gdy alarm obejmuje wszystkich, precyzja jest równa częstości klasy. Z ostatniego punktu
        odczytujemy więc $\pi = <<precision[3]>>$.
    - points: 1
      text: |
        W punkcie A alarmy prawdziwe stanowią $<<precision[3]>> \cdot <<recall[1]>> = <<true>>$
        wszystkich obserwacji. Przy precyzji <<precision[1]>> fałszywe stanowią zatem
        $<<true>> / <<precision[1]>> - <<true>> = <<false>>$.
    - points: 1
      text: |
        Dzielimy przez udział klasy negatywnej:
        $\mathrm{FPR} = <<false>> / (1 - <<precision[3]>>) = <<answer>>$.
  mistakes:
    - value: 1 - precision[1]
      why: |
        To odsetek fałszywych alarmów wśród alarmów, a nie wśród obserwacji negatywnych.
    - value: false
      why: |
        Fałszywe alarmy podzielono przez liczbę wszystkich obserwacji zamiast przez liczbę
        negatywnych.

- name: raport
  title: Raport o rzadkiej chorobie
  section: Gdy klasa pozytywna jest rzadka
  points: 2
  draw: |
    recall, fpr = pick(0.7, 0.9, 0.05), pick(0.1, 0.2, 0.05)
    prevalence, ap = pick(0.01, 0.05, 0.01), pick(0.86, 0.9, 0.01)
    precision = prevalence * recall / (prevalence * recall + (1 - prevalence) * fpr)
  statement: |
    Raport ocenia test na zbiorze, w którym jest tyle samo chorych co zdrowych. Średnia precyzja
    wynosi tam <<ap>>, a przy wybranym progu czułość to <<recall>> i FPR <<fpr>>. Test trafi do
    populacji, w której częstość choroby wynosi <<prevalence>>, a wyniki w każdej z klas rozkładają
    się tak samo jak w badaniu.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Rozdziel miary na te, które liczy się wewnątrz jednej klasy, i te, które zależą od proporcji
    klas.
  conclusions:
    - sound: |
        W populacji odsetek chorych wśród osób z alarmem wyniesie około <<round(precision, 2)>>.
      faulty: |
        W populacji odsetek chorych wśród osób z alarmem wyniesie około
        <<round(recall / (recall + fpr), 2)>>.
      why: |
        Precyzja zależy od częstości klasy. W populacji alarmy prawdziwe stanowią
        <<prevalence * recall>> wszystkich osób, a fałszywe <<(1 - prevalence) * fpr>>.
    - sound: |
        W populacji należy oczekiwać takiego samego AUC jak w badaniu.
      faulty: |
        W populacji należy oczekiwać wyraźnie niższego AUC niż w badaniu.
      why: |
        Czułość i FPR liczymy osobno w każdej klasie, dlatego krzywa ROC nie zależy od proporcji
        klas.
    - sound: |
        W populacji należy oczekiwać niższej średniej precyzji niż w badaniu.
      faulty: |
        W populacji należy oczekiwać takiej samej średniej precyzji jak w badaniu.
      why: |
        Przy każdym progu, który daje fałszywe alarmy, precyzja spada wraz z częstością klasy, a z
        nią cała krzywa PR.
    - sound: |
        Prognoza stała miałaby w populacji średnią precyzję <<prevalence>>.
      faulty: |
        Prognoza stała miałaby w populacji średnią precyzję 0,5.
      why: |
        Poziomem odniesienia dla średniej precyzji jest częstość klasy. Niezmienny poziom 0,5
        dotyczy AUC.

- name: dowod
  title: Precyzja a częstość klasy
  section: Gdy klasa pozytywna jest rzadka
  statement: |
    Częstość klasy pozytywnej oznaczamy przez $\pi$, gdzie $0 < \pi < 1$. Zakładamy, że alarmy się
    zdarzają. Rozstrzygnij, czy poniższe zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli
    nie, podaj kontrprzykład albo inaczej je obal. Punkty są za uzasadnienie.
  cases:
    - name: ponad-czestosc
      practice: true
      statement: |
        > Precyzja jest większa od $\pi$ dokładnie wtedy, gdy $\mathrm{TPR} > \mathrm{FPR}$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Po pomnożeniu przez dodatni mianownik precyzji i podzieleniu przez $\pi$ warunek ma
            postać $\mathrm{TPR} > \pi \, \mathrm{TPR} + (1 - \pi) \, \mathrm{FPR}$.
        - points: 1,5
          text: |
            Jest to równoważne nierówności $(1 - \pi)(\mathrm{TPR} - \mathrm{FPR}) > 0$, a $1 - \pi$
            jest dodatnie.
    - name: powielenie
      practice: true
      statement: |
        > Dopisanie do zbioru kopii każdej obserwacji negatywnej nie zmienia średniej precyzji.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech etykiety od najwyższego wyniku to 0, 1. Średnia precyzja wynosi $1/2$.
        - points: 1,5
          text: |
            Po dopisaniu kopii etykiety to 0, 0, 1, a średnia precyzja spada do $1/3$.
    - name: ap-jeden
      statement: |
        > Jeśli średnia precyzja wynosi 1, to AUC także wynosi 1.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Średnia z liczb nie większych od 1 wynosi 1 tylko wtedy, gdy każda z nich jest jedynką.
            Alarm sięgający do dowolnej obserwacji pozytywnej nie obejmuje więc żadnej negatywnej.
        - points: 1,5
          text: |
            Każda obserwacja negatywna ma zatem wynik niższy od każdej pozytywnej, czyli wszystkie
            pary są poprawne.
    - name: limit-fpr
      statement: |
        > Jeśli co najmniej połowa alarmów jest prawdziwa, to $\mathrm{FPR} \le \pi/(1 - \pi)$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Fałszywych alarmów jest najwyżej tyle, ile prawdziwych, czyli
            $(1 - \pi) \, \mathrm{FPR} \le \pi \, \mathrm{TPR}$.
        - points: 1,5
          text: |
            Ponieważ $\mathrm{TPR} \le 1$, prawa strona nie przekracza $\pi$. Wystarczy podzielić
            przez $1 - \pi$.
    - name: ponizej-czestosci
      statement: |
        > Średnia precyzja nigdy nie jest mniejsza od $\pi$.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech etykiety od najwyższego wyniku to 0, 1, 1, tak że $\pi = 2/3$.
        - points: 1,5
          text: |
            Średnia precyzja wynosi $(1/2 + 2/3)/2 \approx 0{,}583$. Częstość klasy jest wynikiem
            prognozy stałej, a nie dolną granicą.
    - name: to-samo-auc
      statement: |
        > Dwa modele, które na tym samym zbiorze mają równe AUC, mają też równą średnią precyzję.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech etykiety od najwyższego wyniku to 1, 0, 0, 1 w modelu A oraz 0, 1, 1, 0 w modelu
            B. W obu poprawne są dwie pary z czterech.
        - points: 1,5
          text: |
            Średnia precyzja modelu A to $(1 + 2/4)/2 = 0{,}75$, a modelu B
            $(1/2 + 2/3)/2 \approx 0{,}583$.
