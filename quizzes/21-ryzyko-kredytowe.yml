- id: woe
  section: Karta punktowa
  question: >-
    Do pewnej kategorii należy 20% wszystkich złych kredytów i 10% wszystkich dobrych. Co z tego wynika?
  right:
    text: >-
      Szansa złego kredytu jest w niej dwa razy większa niż ogółem.
    why: >-
      Iloraz tych udziałów mnoży szansę, a jego logarytm, czyli WoE, dodaje się do logitu.
  wrong:
    - text: >-
        Złe są w niej dwa kredyty na trzy.
      why: >-
        Tak byłoby tylko wtedy, gdyby złych i dobrych kredytów było ogółem tyle samo.
    - text: >-
        Jej PD wynosi 0,2.
      why: >-
        To udział kategorii wśród złych kredytów, a nie udział złych kredytów w kategorii.

- id: podwojenie-szansy
  section: Karta punktowa
  question: >-
    Na karcie 20 punktów podwaja szansę dobrego kredytu. Klient z 500 punktami ma PD równe 0,2. Jakie PD ma klient z 520 punktami?
  right:
    text: >-
      Około 0,11
    why: >-
      Szansa dobrego kredytu rośnie z 4 do 8, więc zły jest jeden na dziewięć.
  wrong:
    - text: >-
        0,1
      why: >-
        Podwaja się szansa, a PD maleje o połowę tylko w przybliżeniu, gdy jest małe.
    - text: >-
        0,125
      why: >-
        To szansa złego kredytu, 1 do 8, a nie prawdopodobieństwo.
    - text: >-
        Około 0,33 albo więcej
      why: >-
        Więcej punktów oznacza mniejsze ryzyko.

- id: poza-czasem
  section: "Ranking: budowa a walidacja"
  question: >-
    Współczynnik Giniego karty wynosi 0,60 w próbie do budowy, 0,59 w walidacji krzyżowej i 0,35 w dużej próbie kredytów późniejszych. Jakie wyjaśnienie najlepiej pasuje do tych liczb?
  right:
    text: >-
      Z czasem zmienili się klienci albo warunki.
    why: >-
      Spadek pojawia się dopiero w walidacji poza czasem, a losowy podział takiej zmiany nie pokazuje.
  wrong:
    - text: >-
        Karta jest przeuczona.
      why: >-
        Wtedy wynik spadłby już w walidacji krzyżowej.
    - text: >-
        Wszystkie PD są zaniżone o tę samą wartość logitu.
      why: >-
        Takie przesunięcie nie zmienia kolejności klientów, a więc i współczynnika Giniego.

- id: duza-wartosc-p
  section: Czy PD nie jest zaniżone
  question: >-
    W klasie ratingowej o PD równym 2% było 40 kredytów, w tym 2 złe. Test dwumianowy dał wartość p równą 0,19. Co z tego wynika?
  right:
    text: >-
      Dane nie przeczą PD, ale go nie potwierdzają.
    why: >-
      Taki wynik nie byłby dziwny ani przy 2%, ani przy 10%. Widać to po szerokim przedziale ufności dla odsetka.
  wrong:
    - text: >-
        PD jest poprawne z prawdopodobieństwem 0,19.
      why: >-
        Wartość p to prawdopodobieństwo co najmniej dwóch złych kredytów przy założeniu, że PD jest poprawne.
    - text: >-
        PD jest zaniżone, bo złych kredytów było aż 5%, a nie 2%.
      why: >-
        W tak małej klasie co najmniej dwa złe kredyty zdarzają się przy poprawnym PD mniej więcej raz na pięć.

- id: biezace-i-dlugookresowe
  section: PD na dziś czy na przeciętny rok
  question: >-
    Klasa ma co roku PD równe 3%. W trzech latach spokojnych złych kredytów było w niej po 1%, a w roku kryzysu 9%. Te cztery lata tworzą pełny cykl, a roczniki są duże i równie liczne. Jak ocenić to PD?
  right:
    text: >-
      Jest dobre jako długookresowe, ale nie jako bieżące.
    why: >-
      Zgadza się ze średnią z całego cyklu, choć nie zgadza się z żadnym rokiem z osobna.
  wrong:
    - text: >-
        Jest dobre jako bieżące, ale nie jako długookresowe.
      why: >-
        PD bieżące musiałoby w kryzysie wzrosnąć, a w latach spokojnych zmaleć.
    - text: >-
        Jest zawyżone, bo w większości lat przewyższa odsetek złych.
      why: >-
        PD długookresowe porównuje się ze średnią, a tę podnoszą rzadkie złe lata.

- id: psi-malej-proby
  section: Stabilność każdej cechy
  question: >-
    Dwie próby po 50 klientów podzielono na trzy kategorie i otrzymano PSI równe 0,15. Granica przypadku wynosi przy trzech kategoriach około $6 \, (1/n + 1/m)$. Jak ocenić ten wynik?
  right:
    text: >-
      Tyle może dać sam przypadek.
    why: >-
      Przy tak małych próbach granica przypadku to około 0,24.
  wrong:
    - text: >-
        Populacja się zmieniła, bo PSI przekracza 0,1.
      why: >-
        Ta obiegowa reguła pomija wielkość prób.
    - text: >-
        Model stracił kalibrację.
      why: >-
        PSI nie korzysta z etykiet, więc kalibracji nie ocenia.

- id: co-dziesiaty-dobry
  section: Próba, która nie opisuje wszystkich klientów
  question: >-
    Próba zawiera wszystkie złe kredyty i losową dziesiątą część dobrych. Co można z niej oszacować bez wag?
  right:
    text: >-
      Współczynnik Giniego.
    why: >-
      Zależy on tylko od rozkładów wyniku wśród złych i wśród dobrych kredytów, a tych losowanie nie zmienia.
  wrong:
    - text: >-
        Odsetek złych kredytów w klasie ratingowej.
      why: >-
        Szansa złego kredytu jest w próbie zawyżona dziesięciokrotnie.
    - text: >-
        Udziały klas w portfelu.
      why: >-
        Klasy o wielu złych kredytach mają w takiej próbie zawyżony udział.

- id: zero-zlych
  section: Klasy prawie bez złych kredytów
  question: >-
    ★ W klasie o PD równym 0,1% było 300 kredytów i żadnego złego. Co można powiedzieć przy założeniu niezależności?
  right:
    text: >-
      Dane dopuszczają ryzyko sięgające około 1%.
    why: >-
      Górna granica ufności na poziomie 95% to około $3/n$.
  wrong:
    - text: >-
        PD zostało potwierdzone.
      why: >-
        Taki wynik nie byłby zaskakujący także przy ryzyku kilka razy wyższym.
    - text: >-
        PD jest zawyżone i należy je obniżyć, skoro nie było złych kredytów.
      why: >-
        Przy tym PD oczekujemy 0,3 złego kredytu, więc zero to wynik najczęstszy.

- id: koniunktura
  section: Wspólna koniunktura
  question: >-
    ★ PD dużej klasy jest poprawne jako średnia wieloletnia, ale kredyty zależą od wspólnej koniunktury. Jak zachowa się coroczny test dwumianowy na poziomie 5%?
  right:
    text: >-
      Odrzuci PD znacznie częściej niż raz na 20 lat.
    why: >-
      Roczny odsetek waha się bardziej, niż zakłada rozkład dwumianowy.
  wrong:
    - text: >-
        Odrzuci PD raz na 20 lat, bo w dużej klasie korelacja się uśrednia.
      why: >-
        Wspólny czynnik działa na wszystkich naraz i nie znika po uśrednieniu.
    - text: >-
        Prawie nigdy nie odrzuci PD.
      why: >-
        Zależność zwiększa rozrzut wyniku, a granica testu się nie zmienia.

- id: ar-i-auc
  section: Krzywa CAP i wskaźnik AR
  question: >-
    ★ Raport podaje AUC równe 0,8 oraz AR obliczone z krzywej CAP równe 0,6. Co wynika z tych dwóch liczb?
  right:
    text: >-
      To ta sama informacja w dwóch skalach.
    why: >-
      AR jest zawsze równe $2 \, \mathrm{AUC} - 1$.
  wrong:
    - text: >-
        Ranking potwierdziły dwie niezależne miary, więc wynik jest pewniejszy.
      why: >-
        Jedną da się obliczyć z drugiej.
    - text: >-
        Model jest źle skalibrowany.
      why: >-
        Obie miary zależą tylko od kolejności klientów.
