- id: bayes
  section: Prawdopodobieństwo warunkowe i wzór Bayesa
  question: >-
    Choruje 1% populacji. Test daje wynik dodatni u wszystkich chorych i u 5% zdrowych.
    Jakie jest w przybliżeniu prawdopodobieństwo choroby u osoby z wynikiem dodatnim?
  right:
    text: "0,17"
    why: >-
      Ze wzoru Bayesa $0{,}01/(0{,}01 + 0{,}99 \cdot 0{,}05) \approx 0{,}17$.
  wrong:
    - text: "0,95"
      why: To prawdopodobieństwo wyniku ujemnego u osoby zdrowej. Ta liczba nie uwzględnia tego, jak rzadka jest choroba.
    - text: "1,00"
      why: To prawdopodobieństwo wyniku dodatniego u chorego, czyli warunek odwrócony.
    - text: "0,01"
      why: Tyle wynosiło prawdopodobieństwo choroby przed badaniem.

- id: dwie-grupy
  section: Prawdopodobieństwo warunkowe i wzór Bayesa
  question: >-
    W jednej grupie, obejmującej 10% klientów, kredytu nie spłaca połowa osób. W drugiej,
    obejmującej resztę, nie spłaca co dziesiąta. Jaki odsetek wszystkich klientów nie spłaca?
  right:
    text: 14%
    why: >-
      Średnie w grupach ważymy wielkościami grup: $0{,}1 \cdot 0{,}5 + 0{,}9 \cdot 0{,}1 = 0{,}14$.
  wrong:
    - text: 30%
      why: Zwykła średnia obu odsetków byłaby poprawna tylko dla grup równolicznych.
    - text: 60%
      why: Prawdopodobieństw obliczonych pod różnymi warunkami nie dodaje się bez wag.

- id: wielkosc-proby
  section: Estymator i jego błąd
  question: >-
    Odsetek oszacowany ze 100 niezależnych obserwacji ma błąd standardowy 0,04.
    Ile obserwacji potrzeba, żeby błąd standardowy wyniósł 0,01?
  right:
    text: 1600
    why: Błąd standardowy maleje jak $1/\sqrt{n}$, więc próba musi być 16 razy większa.
  wrong:
    - text: 400
      why: Czterokrotnie większa próba zmniejsza błąd standardowy tylko o połowę.
    - text: 200
      why: Podwojenie próby dzieli błąd standardowy przez $\sqrt{2}$.

- id: poziom-ufnosci
  section: Przedział ufności
  question: >-
    Przedział ufności na poziomie 95% dla odsetka chorych wyniósł [0,12; 0,28].
    Czego dotyczy liczba 95%?
  right:
    text: Odsetka prób, w których taki przedział obejmie parametr.
    why: Poziom ufności opisuje metodę. Losowy jest przedział, a parametr jest stały.
  wrong:
    - text: Odsetka pacjentów, których ryzyko leży w tym przedziale.
      why: Przedział dotyczy jednej liczby opisującej populację, a nie różnic między pacjentami.
    - text: Odsetka przyszłych oszacowań, które trafią do tego przedziału.
      why: >-
        Przyszłe oszacowania skupiają się wokół parametru, a nie wokół środka naszego
        przedziału, który sam jest obarczony błędem.

- id: wartosc-p
  section: Test, wartość p i moc
  question: >-
    Test, który porównuje dwa modele na małej próbie, dał wartość p równą 0,4.
    Jaki wniosek jest uprawniony?
  right:
    text: Te dane nie wystarczają, żeby stwierdzić różnicę.
    why: >-
      Różnicy może nie być, ale test mógł też mieć za małą moc. Przedział ufności pokaże,
      jakich różnic dane nie wykluczają.
  wrong:
    - text: Modele są tak samo dobre.
      why: Nieodrzucenie hipotezy zerowej nie jest jej dowodem.
    - text: Modele są tak samo dobre z prawdopodobieństwem 0,4.
      why: Wartość p oblicza się przy założeniu hipotezy zerowej. Nie jest ona prawdopodobieństwem tej hipotezy.

- id: wiarygodnosc
  section: Wiarygodność
  question: >-
    Spośród trzech niezależnie wylosowanych osób pierwsza jest chora, a dwie zdrowe.
    Niech $\pi$ oznacza prawdopodobieństwo choroby. Jaką postać ma wiarygodność?
  right:
    text: $\pi (1 - \pi)^2$
    why: Mnożymy prawdopodobieństwa trzech zaobserwowanych wyników. Iloczyn jest największy dla $\pi = 1/3$.
  wrong:
    - text: $\pi + 2 (1 - \pi)$
      why: Prawdopodobieństwo, że zajdą wszystkie zdarzenia niezależne, jest iloczynem, a nie sumą.
    - text: $1/3$
      why: To wartość parametru, dla której wiarygodność jest największa, a nie sama wiarygodność.
