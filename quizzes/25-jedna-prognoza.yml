- id: wiecej-danych
  section: Dwie różne niepewności
  question: >-
    Model o dobrej postaci daje pacjentowi prognozę 0,4 z przedziałem od 0,25 do 0,57. Co się
    stanie, gdy nauczymy go na sto razy większej próbie?
  right:
    text: >-
      Przedział się zwęzi, a diagnoza pozostanie niepewna.
    why: >-
      Dane zmniejszają niepewność oszacowania. Nawet dokładnie znane prawdopodobieństwo nie mówi,
      kto zachoruje.
  wrong:
    - text: >-
        Prognoza zbliży się do 0 albo do 1.
      why: >-
        Prognoza zbliża się do odsetka chorych wśród osób o tych cechach, a ten nie musi być
        skrajny.
    - text: >-
        Przedział zwęzi się dokładnie wokół dotychczasowej prognozy 0,4.
      why: >-
        Zwęzi się wokół prawdy, a 0,4 jest tylko jej oszacowaniem z małej próby.
    - text: >-
        Nic, bo przedział dotyczy jednej osoby.
      why: >-
        Jego szerokość zależy od tego, jak dokładnie oszacowano współczynniki.

- id: konce-przedzialu
  section: Przedział dla jednej prognozy
  question: >-
    Logit prognozy wynosi 0, a jego błąd standardowy 0,5. Jaki jest przedział dla prognozy przy
    marginesie dwóch błędów standardowych?
  right:
    text: >-
      Od 0,27 do 0,73.
    why: >-
      Logit leży między −1 a 1, a oba końce przepuszczamy przez sigmoidę.
  wrong:
    - text: >-
        Od −0,5 do 1,5.
      why: >-
        Margines dotyczy logitu, więc nie wolno go dodawać do prawdopodobieństwa.
    - text: >-
        Od 0,38 do 0,62.
      why: >-
        To margines jednego błędu standardowego.
    - text: >-
        Od −1 do 1.
      why: >-
        To przedział dla logitu, który trzeba jeszcze zamienić na prawdopodobieństwa.

- id: co-losowac
  section: Przedział dla jednej prognozy
  question: >-
    Chcemy bootstrapem wyznaczyć przedział dla prognozy jednego klienta. Co należy powtarzać?
  right:
    text: >-
      Losowanie wierszy treningowych i uczenie.
    why: >-
      W ten sposób naśladujemy zebranie innej próby, z której powstałby inny model.
  wrong:
    - text: >-
        Losowanie wierszy testowych przy ustalonym modelu.
      why: >-
        Tak mierzy się niepewność oceny modelu. Prognoza dla klienta byłaby za każdym razem ta sama.
    - text: >-
        Uczenie z innym ziarnem.
      why: >-
        Pokaże to tylko losowość algorytmu, a nie wpływ doboru próby.
    - text: >-
        Losowanie etykiety tego klienta.
      why: >-
        Prognoza nie zależy od etykiety osoby ocenianej.

- id: rowny-log-loss
  section: Niestabilność prognoz i decyzji
  question: >-
    Model nauczono ponownie, na innej próbie z tej samej populacji. Testowy log-loss prawie się nie
    zmienił. Co wiadomo o decyzjach dla poszczególnych osób?
  right:
    text: >-
      Wiele z nich mogło się zmienić.
    why: >-
      Jedne osoby na zmianie modelu zyskują, a inne tracą, więc średnia strata może to ukryć.
  wrong:
    - text: >-
        Prawie wszystkie zostały takie same.
      why: >-
        Podobna średnia strata nie oznacza podobnych prognoz dla tych samych osób.
    - text: >-
        Zmieniły się tylko błędne.
      why: >-
        Decyzje zmieniają się głównie blisko progu, bez względu na to, czy były poprawne.

- id: jedna-decyzja
  section: Kiedy niepewność zmienia decyzję
  question: >-
    Koszty pomyłek dają próg 0,2. Prawdopodobieństwo awarii maszyny wynosi 0,05 albo 0,25, a obie
    możliwości są równie prawdopodobne. Danych nie da się zebrać. Która decyzja ma mniejszy
    oczekiwany koszt?
  right:
    text: >-
      Brak alarmu, bo średnia to 0,15.
    why: >-
      Oczekiwany koszt zależy od prawdopodobieństwa liniowo, więc z progiem porównujemy średnią.
  wrong:
    - text: >-
        Alarm, bo 0,25 przekracza próg.
      why: >-
        Ostrożność jest już zawarta w kosztach. Wybór gorszej możliwości uwzględniałby ją drugi raz.
    - text: >-
        Obie mają równy, bo próg leży między możliwościami.
      why: >-
        Koszty byłyby równe tylko wtedy, gdyby średnia wynosiła dokładnie 0,2.

- id: portfel
  section: Kiedy niepewność zmienia decyzję
  question: >-
    Wspólne prawdopodobieństwo szkody szacujemy na 0,1, z odchyleniem standardowym 0,02. Do czego
    zbliża się odchylenie standardowe odsetka szkód, gdy takich polis jest coraz więcej?
  right:
    text: >-
      Do 0,02.
    why: >-
      Losowość pojedynczych szkód się uśrednia, ale błąd oszacowania jest wspólny dla wszystkich
      polis.
  wrong:
    - text: >-
        Do zera.
      why: >-
        Tak byłoby przy prawdopodobieństwie znanym dokładnie.
    - text: >-
        Do 0,3.
      why: >-
        To odchylenie standardowe dla jednej polisy.
    - text: >-
        Do nieskończoności.
      why: >-
        Bez ograniczeń rośnie rozrzut liczby szkód, a nie ich odsetka.

- id: zla-postac
  section: Wąski przedział przy złym modelu
  question: >-
    Regresja logistyczna zakłada prostą, a prawdziwy logit jest wygięty. Jak zmienia się z
    wielkością próby odsetek przedziałów 95%, które obejmują prawdziwe prawdopodobieństwo typowej
    osoby?
  right:
    text: >-
      Maleje, nawet do zera.
    why: >-
      Przedziały zwężają się wokół błędnej krzywej, a jej odległość od prawdy nie maleje.
  wrong:
    - text: >-
        Pozostaje bliski 95%.
      why: >-
        Ten poziom obowiązuje tylko przy dobrej postaci modelu.
    - text: >-
        Rośnie, bo model jest coraz dokładniejszy.
      why: >-
        Coraz dokładniej znamy tylko najlepszą prostą, która nie jest prawdą.
    - text: >-
        Maleje, chyba że użyjemy bootstrapu.
      why: >-
        Bootstrap także mierzy tylko zmienność z próby na próbę.

- id: para-venna-abersa
  section: Nie każda para liczb jest przedziałem
  question: >-
    Metoda Venna-Abersa zwróciła dla klienta liczby 0,31 i 0,33. Co mówi odstęp między nimi?
  right:
    text: >-
      Ile zmienia w kalibracji jedna etykieta.
    why: >-
      Obie liczby powstają po dopisaniu klienta do zbioru kalibracyjnego, raz z etykietą 0, a raz z
      etykietą 1.
  wrong:
    - text: >-
        Gdzie z ufnością 95% leży prawdziwe prawdopodobieństwo.
      why: >-
        Na błąd oszacowania składa się szum wszystkich etykiet, więc prawda często leży poza tą
        parą.
    - text: >-
        Jak często model się myli.
      why: >-
        Odstęp bywa mały także przy prognozach bliskich 0,5, przy których pomyłki są częste.
