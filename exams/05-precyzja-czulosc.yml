- name: ap
  title: Średnia precyzja rankingu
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
