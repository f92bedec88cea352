- name: log-loss
  title: Log-loss czterech prognoz
  section: Strata jednej prognozy
  draw: |
    y = np.array(rng.sample([0, 0, 1, 1], 4))
    p = picks(4, 0.1, 0.9, 0.05)
    require(0.5 not in p)
    true = np.where(y == 1, p, 1 - p)
    answer = -ln(true).sum() / 4
  statement: |
    Oblicz log-loss poniższych prognoz klasy pozytywnej.

    | obserwacja | 1 | 2 | 3 | 4 |
    |---|---|---|---|---|
    | etykieta | <<y>> |
    | prognoza | <<p>> |
  steps:
    - points: 1
      text: |
        Prawdziwe klasy dostały prawdopodobieństwa: <<true>>.
    - points: 1
      text: |
        Straty to ich logarytmy ze znakiem minus: <<-ln(true)>>.
    - points: 1
      text: |
        Log-loss jest średnią strat: $<<-ln(true).sum()>> / 4 = <<answer>>$.
  mistakes:
    - value: '-ln(p).mean()'
      why: |
        Przy etykiecie 0 liczy się $1 - p$, a nie $p$.
    - value: answer / ln(10)
      why: |
        Użyto logarytmu dziesiętnego.

- name: dywergencja
  title: Entropia krzyżowa a entropia
  section: Entropia krzyżowa jako długość kodu
  starred: true
  draw: |
    q, p = picks(2, 0.05, 0.95, 0.05)
    require(abs(q - p) > 0.19 and 0.5 not in (p, q))
    cross = -q * ln(p) - (1 - q) * ln(1 - p)
    entropy = -q * ln(q) - (1 - q) * ln(1 - q)
    answer = cross - entropy
  statement: |
    Prawdziwe prawdopodobieństwo deszczu wynosi <<q>>, a model podaje <<p>>. O ile jego oczekiwana
    strata logarytmiczna przewyższa najmniejszą możliwą?
  steps:
    - points: 1
      text: |
        Oczekiwana strata modelu to entropia krzyżowa:
        $-<<q>> \ln <<p>> - <<1 - q>> \ln <<1 - p>> = <<cross>>$.
    - points: 1
      text: |
        Z nierówności Gibbsa najmniejszą stratą jest entropia:
        $-<<q>> \ln <<q>> - <<1 - q>> \ln <<1 - q>> = <<entropy>>$.
    - points: 1
      text: |
        Różnica, czyli dywergencja Kullbacka–Leiblera, wynosi <<answer>>.
  mistakes:
    - value: cross
      why: |
        To cała oczekiwana strata. Nawet prawdziwe prawdopodobieństwo ma stratę dodatnią.

- name: odniesienie
  title: Log-loss modelu odniesienia
  section: Dużo czy mało?
  draw: |
    n, k = pick(200, 500, 100), pick(20, 80, 10)
    m, j = pick(50, 150, 25), pick(6, 30)
    p, rate = k / n, j / m
    require(abs(p - rate) > 0.06 and rate < 0.45)
    answer = -rate * ln(p) - (1 - rate) * ln(1 - p)
  statement: |
    Zbiór treningowy ma <<n>> obserwacji, w tym <<k>> pozytywnych. Model odniesienia podaje zawsze
    częstość klasy z tego zbioru. Zbiór testowy ma <<m>> obserwacji, a liczba pozytywnych wynosi w
    nim <<j>>. Oblicz log-loss modelu odniesienia na zbiorze testowym.
  steps:
    - points: 1
      text: |
        Prognoza stała wynosi $<<k>> / <<n>> = <<p>>$.
    - points: 1
      text: |
        Obserwacja pozytywna ma stratę <<-ln(p)>>, a negatywna <<-ln(1 - p)>>.
    - points: 1
      text: |
        Średnia to $(<<j>> \cdot <<-ln(p)>> + <<m - j>> \cdot <<-ln(1 - p)>>) / <<m>> = <<answer>>$.
  mistakes:
    - value: '-rate * ln(rate) - (1 - rate) * ln(1 - rate)'
      why: |
        Częstość klasy wzięto ze zbioru testowego, a nie z treningowego.

- name: jedna-pomylka
  title: Jedna bardzo pewna pomyłka
  section: Strata jednej prognozy
  draw: |
    n, before = pick(19, 99, 10), pick(0.2, 0.5, 0.05)
    p = rng.choice([0.99, 0.995, 0.998, 0.999])
    answer = (n * before - ln(1 - p)) / (n + 1)
  statement: |
    Na <<n>> obserwacjach model ma log-loss <<before>>. Dochodzi jeszcze jedna obserwacja,
    negatywna, której model dał prognozę klasy pozytywnej <<p>>. Ile wynosi log-loss na wszystkich
    obserwacjach?
  steps:
    - points: 1
      text: |
        Dotychczasowa suma strat to $<<n>> \cdot <<before>> = <<n * before>>$.
    - points: 1
      text: |
        Nowa obserwacja ma stratę $-\ln <<1 - p>> = <<-ln(1 - p)>>$.
    - points: 1
      text: |
        Nowa średnia wynosi $<<n * before - ln(1 - p)>> / <<n + 1>> = <<answer>>$.
  mistakes:
    - value: (n * before - ln(p)) / (n + 1)
      why: |
        Stratę policzono z prognozy klasy pozytywnej, choć obserwacja jest negatywna.

- name: wykres
  title: Trafność odczytana ze strat
  section: Strata jednej prognozy
  digits: 1
  tolerance: 0
  draw: |
    errors = pick(2, 6)
    small = [0.6, *rng.choices([0.2, 0.2, 0.4, 0.6], k=9 - errors)]
    large = [0.8, *rng.choices([0.8, 1.2, 1.4, 1.8, 2.2], k=errors - 1)]
    losses = np.array(rng.sample(small + large, 10))
    limit = ln(2)
    correct = (losses < limit).sum()
    answer = correct / 10
  plot: |
    ax.bar(range(1, 11), losses, color=COLORS["negative"])
    ax.set(xlabel="obserwacja", ylabel="strata logarytmiczna", xticks=range(1, 11))
    ax.set(ylim=(0, 2.4), yticks=np.linspace(0, 2.4, 13))
  alt: |
    Wykres słupkowy strat dziesięciu obserwacji. Wysokości słupków to kolejno: <<losses>>.
  statement: |
    Wykres pokazuje straty logarytmiczne modelu na dziesięciu obserwacjach z dwóch klas. Oblicz
    trafność tego modelu przy progu 0,5.
  steps:
    - points: 1
      text: |
        Decyzja jest poprawna, gdy prawdziwa klasa dostała prawdopodobieństwo większe od 0,5, a
        błędna, gdy mniejsze.
    - points: 1
      text: |
        Prawdopodobieństwu 0,5 odpowiada strata $-\ln 0{,}5 = <<limit>>$, a większemu
        prawdopodobieństwu mniejsza strata.
    - points: 1
      text: |
        Liczba słupków niższych od tej granicy to <<correct>>, więc trafność wynosi <<answer>>.
  mistakes:
    - value: (losses < 0.5).mean()
      why: |
        Próg 0,5 dotyczy prognozy. Odpowiada mu strata $\ln 2$, a nie 0,5.
    - value: (losses < 1).mean()
      why: |
        Strata 1 odpowiada prawdopodobieństwu około 0,37, przy którym decyzja jest już błędna.

- name: raport
  title: Raport o log-lossie
  section: Dużo czy mało?
  points: 2
  draw: |
    n, share = pick(200, 500, 100), pick(0.02, 0.05, 0.01)
    loss, other = pick(0.23, 0.32, 0.01), pick(0.45, 0.6, 0.01)
    worst = pick(0.001, 0.009, 0.001)
  statement: |
    Raport ocenia model wykrywający oszustwa. Zbiór testowy liczy <<n>> transakcji, a częstość
    oszustw w nim i w zbiorze treningowym wynosi <<share>>. Model ma log-loss <<loss>>. Jednej z
    uczciwych transakcji dał prognozę oszustwa <<1 - worst>>. Inny zespół prognozuje rezygnacje
    klientów, które są równie częste jak ich brak, i ma log-loss <<other>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Oblicz log-loss prognozy stałej, zanim ocenisz, czy wynik modelu jest dobry.
  conclusions:
    - sound: |
        Model oszustw ma log-loss większy niż model odniesienia, który każdej transakcji podaje
        częstość klasy.
      faulty: |
        Model oszustw ma log-loss mniejszy niż model odniesienia, który każdej transakcji podaje
        częstość klasy.
      why: |
        Przy tak rzadkiej klasie model odniesienia ma log-loss zaledwie
        <<-share * ln(share) - (1 - share) * ln(1 - share)>>.
    - sound: |
        Strata na wspomnianej uczciwej transakcji wynosi około <<round(-ln(worst), 3)>>.
      faulty: |
        Strata na wspomnianej uczciwej transakcji wynosi około <<round(-ln(1 - worst), 3)>>.
      why: |
        Do logarytmu trafia prawdopodobieństwo prawdziwej klasy, czyli <<worst>>, a nie prognoza
        oszustwa.
    - sound: |
        Z nierówności $<<loss>> < <<other>>$ nie wynika, że model oszustw lepiej wykorzystuje swoje
        cechy niż model rezygnacji.
      faulty: |
        Z nierówności $<<loss>> < <<other>>$ wynika, że model oszustw lepiej wykorzystuje swoje
        cechy niż model rezygnacji.
      why: |
        Log-loss porównujemy tylko na tych samych obserwacjach. Gdy jedna klasa jest rzadka, jest on
        mały nawet dla prognozy, która nie korzysta z cech.
    - sound: |
        Gdyby model podawał prawdziwe prawdopodobieństwa, przesunięcie ich ku zeru i jedynce
        musiałoby na dłuższą metę zwiększyć log-loss.
      faulty: |
        Gdyby model podawał prawdziwe prawdopodobieństwa, przesunięcie ich ku zeru i jedynce mogłoby
        na dłuższą metę jeszcze zmniejszyć log-loss.
      why: |
        Na dłuższą metę najmniejszy log-loss mają prawdziwe prawdopodobieństwa. Przesadę nagradza
        błąd bezwzględny, ale nie strata logarytmiczna.

- name: dowod
  title: Własności log-lossu
  section: Strata jednej prognozy
  statement: |
    Klasy są dwie, prognozy leżą ściśle między 0 a 1, a decyzje podejmujemy przy progu 0,5.
    Wszystkie miary liczymy na tym samym zbiorze $N$ obserwacji. Rozstrzygnij, czy poniższe zdanie
    jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je obal.
    Punkty są za uzasadnienie.
  cases:
    - name: bez-pomylek
      practice: true
      statement: |
        > Jeśli wszystkie decyzje są poprawne, to log-loss nie przekracza $\ln 2$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Przy poprawnej decyzji prawdziwa klasa ma prawdopodobieństwo co najmniej 0,5, więc
            strata wynosi najwyżej $-\ln 0{,}5 = \ln 2$.
        - points: 1,5
          text: |
            Log-loss jest średnią takich strat, a średnia nie przekracza największej z nich.
    - name: trafnosc
      practice: true
      statement: |
        > Model o wyższej trafności ma zawsze niższy log-loss.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy dwie obserwacje pozytywne. Model A podaje 0,6 i 0,6, a model B podaje 0,99 i 0,45.
            Ich trafności to 1 i 0,5.
        - points: 1,5
          text: |
            Log-loss modelu A wynosi 0,511, a modelu B tylko 0,404.
    - name: maly-log-loss
      statement: |
        > Jeśli log-loss jest mniejszy od $(\ln 2)/N$, to wszystkie decyzje są poprawne.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Przy błędnej decyzji prawdziwa klasa ma prawdopodobieństwo najwyżej 0,5, więc strata
            wynosi co najmniej $\ln 2$.
        - points: 1,5
          text: |
            Pozostałe straty są nieujemne, zatem już jedna pomyłka dałaby średnią co najmniej
            $(\ln 2)/N$, wbrew założeniu.
    - name: srednia-modeli
      statement: |
        > Log-loss średniej z prognoz dwóch modeli nie przekracza średniej z ich log-lossów.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Jeśli modele dały prawdziwej klasie $a$ i $b$, to średnia daje jej $(a + b)/2$. Jest to
            co najmniej $\sqrt{ab}$, ponieważ $(\sqrt{a} - \sqrt{b})^2 \ge 0$.
        - points: 1,5
          text: |
            Stąd $-\ln((a + b)/2) \le (-\ln a - \ln b)/2$ dla każdej obserwacji. Wystarczy uśrednić
            te nierówności.
    - name: ponizej-ln2
      statement: |
        > Model o log-lossie mniejszym od $\ln 2$ ma mniejszy log-loss niż prognoza stała, równa
        > częstości klasy.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech pozytywna będzie jedna obserwacja na dziesięć, a model niech każdej podaje 0,3.
            Jego log-loss wynosi 0,441, czyli mniej niż $\ln 2$.
        - points: 1,5
          text: |
            Prognoza stała 0,1 ma log-loss 0,325, a więc jeszcze mniejszy.
    - name: ta-sama-srednia
      statement: |
        > Dwa modele, które dają prawdziwym klasom to samo średnie prawdopodobieństwo, mają ten sam
        > log-loss.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech jeden model daje prawdziwym klasom 0,5 i 0,5, a drugi 0,9 i 0,1. Obie średnie
            wynoszą 0,5.
        - points: 1,5
          text: |
            Log-loss pierwszego to 0,693, a drugiego 1,204, ponieważ średnia logarytmów nie jest
            logarytmem średniej.
