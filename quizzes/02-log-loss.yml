- id: strata-negatywnej
  section: Strata jednej prognozy
  question: >-
    Model dał klasie pozytywnej prawdopodobieństwo 0,2, a obserwacja okazała się negatywna.
    Ile wynosi jej strata logarytmiczna?
  right:
    text: $-\ln 0{,}8 \approx 0{,}22$
    why: Liczy się prawdopodobieństwo prawdziwej klasy, a negatywnej model zostawił 0,8.
  wrong:
    - text: $-\ln 0{,}2 \approx 1{,}61$
      why: Tyle wyniosłaby strata, gdyby obserwacja okazała się pozytywna.
    - text: Zero, bo decyzja przy progu 0,5 jest poprawna
      why: >-
        Log-loss nie korzysta z progu. Stratę zero ma tylko prognoza, która prawdziwej
        klasie daje jedynkę.
    - text: $-\ln 0{,}2 - \ln 0{,}8 \approx 1{,}83$
      why: >-
        Wzór ma dwa składniki, ale jeden z nich zawsze mnożymy przez zero. Dla $y = 0$
        zostaje tylko $-\ln(1 - p)$.

- id: trzy-klasy
  section: Log-loss na irysach
  question: >-
    Obserwacja należy do pierwszej z trzech klas. Model A prognozuje (0,4; 0,3; 0,3),
    a model B (0,4; 0,5; 0,1). Który ma dla niej większą stratę logarytmiczną?
  right:
    text: Żaden, obie straty będą jednakowe.
    why: >-
      Strata zależy tylko od prawdopodobieństwa prawdziwej klasy, więc w obu modelach wynosi
      $-\ln 0{,}4 \approx 0{,}92$.
  wrong:
    - text: Model B, bo wskazuje złą klasę.
      why: >-
        Ta różnica wpływa na trafność. Log-loss nie sprawdza, która klasa dostała najwięcej.
    - text: Model A, bo jego prognoza jest mniej zdecydowana.
      why: >-
        Strata nie zależy od tego, jak reszta prawdopodobieństwa dzieli się między błędne
        klasy.

- id: najlepsza-prognoza
  section: Dlaczego akurat logarytm
  question: >-
    Wśród klientów, których model nie potrafi od siebie odróżnić, 80% spłaca kredyt. Jaka
    prognoza spłaty da w tej grupie najmniejszy log-loss?
  right:
    text: 0,8, czyli odsetek spłacających
    why: >-
      Entropia krzyżowa jest najmniejsza, gdy prognoza równa się prawdziwemu
      prawdopodobieństwu. Wynosi wtedy około 0,50.
  wrong:
    - text: 0,99, bo spłata jest bardziej prawdopodobna
      why: >-
        Co piąty klient ma wtedy stratę $-\ln 0{,}01 \approx 4{,}6$ i średnia strata rośnie do
        około 0,93.
    - text: 0,7, dla ostrożności
      why: >-
        Zaniżenie też szkodzi: średnia strata wynosi około 0,53, a można zejść do 0,50.
    - text: 0,5, bo klientów nie da się odróżnić
      why: >-
        Nie wiemy, kto spłaci kredyt, ale wiemy, jak często się to zdarza. Prognoza 0,5
        pomija tę wiedzę i daje stratę około 0,69.

- id: prognoza-stala
  section: Dużo czy mało?
  question: >-
    Klasa pozytywna stanowi 2% obserwacji zarówno w zbiorze treningowym, jak i w testowym.
    Model ma na zbiorze testowym log-loss 0,15. Jak ocenić tę wartość?
  right:
    text: Jest słaby, bo stała prognoza 0,02 wypada lepiej.
    why: >-
      Częstość klasy daje $-0{,}02 \ln 0{,}02 - 0{,}98 \ln 0{,}98 \approx 0{,}098$, choć
      w ogóle nie korzysta z cech.
  wrong:
    - text: Jest dobry, bo leży znacznie poniżej $\ln 2 \approx 0{,}693$.
      why: >-
        Przy tak nierównych klasach prognozę „po równo” łatwo pokonać. Modelem odniesienia
        powinna być częstość klasy, która daje około 0,098.
    - text: Oznacza, że 15% decyzji jest błędnych.
      why: >-
        Log-loss nie jest odsetkiem pomyłek. To średnia strata w natach, która może też
        przekroczyć 1.

- id: trafnosc
  section: Log-loss na irysach
  question: >-
    Model A ma na zbiorze testowym trafność 0,99, a model B 0,90. Co z tego wynika dla ich
    log-lossu na tym zbiorze?
  right:
    text: Każdy z modeli może mieć mniejszy log-loss.
    why: >-
      Trafność zlicza pomyłki, a log-loss uwzględnia też pewność prognoz. Jedna pomyłka
      popełniona z ogromną pewnością może dać większą stratę niż dziesięć mniej pewnych.
  wrong:
    - text: Model A musi mieć mniejszy log-loss.
      why: >-
        Gdyby przy dwóch klasach model A zawsze dawał wskazanej klasie 0,51, miałby log-loss około 0,67. Model B,
        dając jej 0,9, miałby około 0,33.
    - text: Log-loss modelu A jest dziesięć razy mniejszy niż modelu B.
      why: >-
        Dziesięć razy mniejszy jest odsetek pomyłek. Straty przy pomyłkach nie są jednakowe,
        a poprawne decyzje też mają stratę większą od zera.

- id: przyciecie
  section: Zero daje nieskończoną stratę
  question: >-
    Model dał prawdziwej klasie prawdopodobieństwo 1 w 99 przypadkach na 100, a w jednym
    dał jej 0. Funkcja `log_loss` zwraca około 0,36. Skąd ta liczba?
  right:
    text: Z przycięcia zera do bardzo małej liczby dodatniej.
    why: >-
      Według wzoru log-loss jest nieskończony. Biblioteka zastępuje zero bardzo
      małą liczbą, co dla `float64` daje stratę około 36, a średnio 0,36.
  wrong:
    - text: Ze wzoru na log-loss, w którym strata nigdy nie przekracza 36.
      why: >-
        Strata $-\ln p$ nie ma górnej granicy. Liczba 36 bierze się z zapisu liczb
        w komputerze i dla `float32` spada do około 16.
    - text: Z pominięcia obserwacji, która dostała zero.
      why: >-
        Pozostałe prognozy są pewne i słuszne, więc bez tej obserwacji log-loss byłby
        praktycznie zerem.

- id: dywergencja
  section: Co szacuje log-loss
  question: >-
    ★ Dwa modele oceniono na tej samej, bardzo dużej próbie testowej. Model A ma log-loss
    0,45, a model B 0,40. Co z tego wynika?
  right:
    text: >-
      Średnia dywergencja od prawdy jest dla B mniejsza o około 0,05.
    why: >-
      Obie oczekiwane straty zawierają tę samą entropię warunkową, która w różnicy się redukuje.
  wrong:
    - text: >-
        Średnia dywergencja modelu B od prawdy wynosi około 0,40.
      why: >-
        Log-loss obejmuje też entropię warunkową, a jej nie znamy.
    - text: >-
        Dla każdej obserwacji prognoza B jest bliższa prawdy niż prognoza A.
      why: >-
        Log-loss jest średnią. Dla części obserwacji lepszy może być model A.
    - text: Model B myli się o 5 punktów procentowych rzadziej.
      why: Log-loss nie jest odsetkiem pomyłek. Oba modele mogą podejmować te same decyzje.
