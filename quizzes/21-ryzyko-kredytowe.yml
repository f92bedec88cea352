- question: >-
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

- question: >-
    Raport podaje AUC równe 0,8 oraz AR obliczone z krzywej CAP równe 0,6. Co wynika z tych dwóch liczb?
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

- question: >-
    W klasie o PD równym 0,1% było 300 kredytów i żadnego złego. Co można powiedzieć przy założeniu niezależności?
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

- question: >-
    PD dużej klasy jest poprawne jako średnia wieloletnia, ale kredyty zależą od wspólnej koniunktury. Jak zachowa się coroczny test dwumianowy na poziomie 5%?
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

- question: >-
    Dwie próby po 100 klientów podzielono na dziesięć klas i otrzymano PSI równe 0,17. Jak to ocenić?
  right:
    text: >-
      Tyle daje zwykle sam przypadek.
    why: >-
      Bez zmiany PSI wynosi średnio około $9 \cdot 2/100 = 0{,}18$.
  wrong:
    - text: >-
        Populacja się zmieniła, bo PSI przekracza 0,1.
      why: >-
        Ta reguła pomija wielkość prób.
    - text: >-
        Model stracił kalibrację.
      why: >-
        PSI nie korzysta z etykiet.

- question: >-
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
        Klasy o wielu złych kredytach są w próbie nadreprezentowane.
