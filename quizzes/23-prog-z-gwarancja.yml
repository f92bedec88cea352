- id: wieksza-proba
  section: Dlaczego zwykły próg zawodzi
  question: >-
    Wybieramy najwyższy próg, który w zbiorze walidacyjnym ma czułość 80%. Zbiór powiększono z
    tysiąca do stu tysięcy wierszy. Jak często czułość tego progu w populacji będzie teraz niższa
    niż 80%?
  right:
    text: >-
      Nadal mniej więcej co drugi raz.
    why: >-
      Większa próba zmniejsza wielkość błędu, ale błąd w górę i błąd w dół pozostają mniej więcej
      równie częste.
  wrong:
    - text: >-
        Prawie nigdy.
      why: >-
        Czułość będzie bardzo bliska 80%, lecz równie łatwo wypadnie tuż poniżej, jak tuż powyżej.
    - text: >-
        Mniej więcej w co piątym losowaniu zbioru.
      why: >-
        Liczba 20% to odsetek przeoczonych przypadków, a nie odsetek nieudanych losowań.
    - text: >-
        Dziesięć razy rzadziej niż poprzednio.
      why: >-
        Dziesięć razy maleje błąd standardowy, a nie częstość wyników poniżej wymagania.

- id: miejsce-progu
  section: Próg z zapasem
  question: >-
    W zbiorze kalibracyjnym jest 40 chorych. Przy czułości 85% najwyżej 1, 2 i 3 przeoczenia mają
    prawdopodobieństwa 0,012; 0,049 i 0,130. Która prognoza chorego, licząc od dołu, jest najwyższym
    progiem gwarantującym tę czułość z ufnością 90%? Alarm dostaje także prognoza równa progowi.
  right:
    text: >-
      Trzecia.
    why: >-
      W granicy 0,1 mieszczą się dwa przeoczenia. Próg równy trzeciej prognozie pomija dokładnie
      dwie niższe.
  wrong:
    - text: >-
        Druga.
      why: >-
        Taki próg pomija tylko jedną osobę. Daje gwarancję, ale nie jest najwyższy.
    - text: >-
        Czwarta.
      why: >-
        Trzy przeoczenia mają prawdopodobieństwo 0,130, czyli większe od dopuszczalnego 0,1.
    - text: >-
        Siódma.
      why: >-
        To próg zwykły, który w próbie ma czułość dokładnie 85% i nie zostawia zapasu.

- id: co-zmniejsza-zapas
  section: Ile kosztuje gwarancja
  question: >-
    Próg z gwarancją czułości daje zbyt wiele fałszywych alarmów. Co zmniejszy potrzebny zapas przy
    tym samym wymaganiu?
  right:
    text: >-
      Więcej obserwacji pozytywnych w próbie.
    why: >-
      Tylko one mówią coś o czułości, więc od ich liczby zależy, jak dokładnie ją znamy.
  wrong:
    - text: >-
        Więcej obserwacji negatywnych w zbiorze kalibracyjnym.
      why: >-
        Pozwolą dokładniej zmierzyć odsetek fałszywych alarmów, ale nie wpływają na wybór progu.
    - text: >-
        Kalibracja modelu metodą Platta.
      why: >-
        Nie zmienia ona kolejności prognoz, więc alarm dostaną te same osoby.
    - text: >-
        Podniesienie ufności do 99%.
      why: >-
        Wyższa ufność wymaga większego zapasu.

- id: poprawka
  section: "Precyzja: wiele progów naraz"
  question: >-
    Sprawdzamy pięć z góry ustalonych progów z poprawką Bonferroniego i chcemy ufności 95%. Ich
    wartości p to 0,3; 0,04; 0,02; 0,008 i 0,002. Ile progów przyjmiemy?
  right:
    text: >-
      Dwa.
    why: >-
      Każdy próg testujemy na poziomie $0{,}05 / 5 = 0{,}01$.
  wrong:
    - text: >-
        Cztery.
      why: >-
        Tyle wartości p nie przekracza 0,05, ale wtedy każdy zły próg miałby własne 5% na
        przypadkowe przejście testu.
    - text: >-
        Jeden.
      why: >-
        Gwarancja obejmuje wszystkie progi, które przeszły test, a nie tylko ten o najmniejszej
        wartości p.
    - text: >-
        Żadnego.
      why: >-
        Na pierwszym niepowodzeniu kończy się testowanie po kolei. Przy poprawce Bonferroniego
        kolejność nie ma znaczenia.

- id: zbyt-pewna-siec
  section: Trafność po odłożeniu trudnych przypadków
  question: >-
    Sieć jest zbyt pewna. Chcemy, żeby odpowiadała tylko powyżej progu pewności i miała wtedy
    trafność 97%, z ufnością 95%. Czy test dwumianowy na świeżej próbie może dać taką gwarancję?
  right:
    text: >-
      Tak, bo test liczy poprawne odpowiedzi.
    why: >-
      Pewność służy tylko do wybrania przypadków, na które sieć odpowiada. Jej wartości nie muszą
      być prawdopodobieństwami, choć lista progów musi pasować do ich skali.
  wrong:
    - text: >-
        Nie, dopóki sieć nie zostanie skalibrowana.
      why: >-
        Twierdzenie niczego nie zakłada o kalibracji modelu.
    - text: >-
        Tak, a progiem jest zawsze 0,97.
      why: >-
        U zbyt pewnej sieci pewność 0,97 może oznaczać znacznie niższą trafność. Próg trzeba wybrać
        testem.

- id: odbior-partii
  section: Zbiór testowy to nie populacja
  question: >-
    Próg ma gwarancję czułości 90% z ufnością 95%. W nowej partii wykrył 26 z 30 chorych, czyli 87%.
    Co z tego wynika?
  right:
    text: >-
      Niewiele, bo tak mała partia ma duży szum.
    why: >-
      Próg o czułości 90% przeocza co najmniej czterech chorych z 30 mniej więcej w co trzeciej
      partii.
  wrong:
    - text: >-
        Trafił się jeden z 5% złych zbiorów kalibracyjnych.
      why: >-
        To możliwe, ale taki wynik często zdarza się także progom, które spełniają wymaganie.
    - text: >-
        Populacja na pewno się zmieniła.
      why: >-
        Różnica odpowiada jednej osobie, więc nie dowodzi zmiany.
    - text: >-
        Próg źle obliczono.
      why: >-
        Gwarancja dotyczy czułości w populacji, a nie w każdej partii.

- id: srednia-a-ufnosc
  section: Gwarancja dla średniej
  question: >-
    ★ Konforemna kontrola ryzyka zapewnia oczekiwaną stratę najwyżej 10. Próg wyznaczono raz i
    wdrożono na lata. Co wiadomo o jego średniej stracie w populacji?
  right:
    text: >-
      Może przekraczać 10, i to nierzadko.
    why: >-
      Gwarancja dotyczy średniej po losowaniach zbioru kalibracyjnego, a wdrożono wynik jednego
      losowania.
  wrong:
    - text: >-
        Na pewno nie przekracza 10.
      why: >-
        Pojedynczy zbiór kalibracyjny może być łatwiejszy od populacji.
    - text: >-
        Przekracza 10 z prawdopodobieństwem najwyżej 5%.
      why: >-
        Tak brzmi gwarancja z ufnością, która wymaga większego zapasu.
