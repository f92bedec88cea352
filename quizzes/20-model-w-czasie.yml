- id: chwila-prognozy
  section: Ocena, która naśladuje pracę modelu
  question: >-
    Model ma przewidywać przy przyjęciu do szpitala, czy pacjent wróci w ciągu miesiąca. Która cecha jest wyciekiem danych?
  right:
    text: >-
      Długość obecnego pobytu.
    why: >-
      W chwili przyjęcia nie jest znana, choć w tabeli historycznej ją mamy.
  wrong:
    - text: >-
        Liczba wcześniejszych pobytów.
      why: >-
        Jest silnie związana z wynikiem, ale znana w chwili prognozy.
    - text: >-
        Dzień tygodnia przyjęcia.
      why: >-
        Dotyczy czasu, lecz nie pochodzi z przyszłości.

- id: opoznienie-etykiety
  section: Ocena, która naśladuje pracę modelu
  question: >-
    Kredyt uznajemy za dobry albo zły po 12 miesiącach. Symulujemy wdrożenie modelu 1 stycznia 2024 roku. Które kredyty mogą trafić do uczenia?
  right:
    text: >-
      Udzielone do końca 2022 roku.
    why: >-
      Tylko dla nich minął już cały okres obserwacji.
  wrong:
    - text: >-
        Udzielone do końca 2023 roku.
      why: >-
        Wyniki większości kredytów z 2023 roku nie były jeszcze znane.
    - text: >-
        Udzielone do końca 2022 roku oraz te z 2023, które już okazały się złe.
      why: >-
        Dodalibyśmy same złe kredyty, bez dobrych z tego samego okresu, i zawyżyli ryzyko.

- id: zly-dzien
  section: Zły dzień to jeszcze nie dryf
  question: >-
    Alarm, który traktuje zamówienia jak niezależne, powinien odzywać się raz na rok. Tymczasem odzywa się co trzeci dzień, w obie strony, i to także w okresie, z którego pochodzi model. Co to najpewniej oznacza?
  right:
    text: >-
      Na zamówienia z jednego dnia działają wspólne przyczyny.
    why: >-
      Ich reszty odchylają się razem, więc za jedną obserwację trzeba uznać cały okres.
  wrong:
    - text: >-
        Model co kilka dni trwale się psuje i trzeba go uczyć od nowa.
      why: >-
        Trwała zmiana dawałaby długą serię odchyleń w jedną stronę.
    - text: >-
        Zamówień w jednym dniu jest za mało.
      why: >-
        Więcej zamówień pogorszy sprawę: zakładany szum średniej zmaleje, a wspólne odchylenie dnia zostanie.

- id: granica-monitora
  section: Granica alarmu z symulacji
  question: >-
    Granicę alarmu dla monitora wyznaczono z symulacji niezależnych tygodni. W rzeczywistości średnie reszty sąsiednich tygodni są do siebie podobne. Jaki będzie skutek?
  right:
    text: >-
      Fałszywych alarmów będzie więcej, niż założono.
    why: >-
      Ciągi tygodni o tym samym znaku reszty powstają wtedy same z siebie, więc potrzebna jest wyższa granica.
  wrong:
    - text: >-
        Fałszywych alarmów będzie mniej, bo reszty zmieniają się łagodniej.
      why: >-
        Właśnie łagodne, długie wahania wyglądają dla monitora jak trwała zmiana.
    - text: >-
        Żaden, bo statystyka $t$ dzieli przez rozrzut.
      why: >-
        Dzięki temu nie ma znaczenia wielkość wahań, ale ich podobieństwo w sąsiednich tygodniach nadal je ma.

- id: bez-etykiet
  section: Zanim nadejdą etykiety
  question: >-
    Etykiety jeszcze nie nadeszły, więc trafność szacujemy z samych prognoz modelu, który przy wdrożeniu był skalibrowany. Której zmiany to oszacowanie nie pokaże?
  right:
    text: >-
      Te same cechy oznaczają teraz inne ryzyko.
    why: >-
      Przy dryfie pojęcia prognozy wyglądają jak dawniej, a przestaje obowiązywać kalibracja, na której oszacowanie się opiera.
  wrong:
    - text: >-
        Przybyło przypadków trudnych, o prognozach bliskich 0,5.
      why: >-
        To widać w samych prognozach: oczekiwana trafność spadnie.
    - text: >-
        Przybyło przypadków o prognozach bliskich 0.
      why: >-
        To także widać w prognozach: oczekiwana trafność wzrośnie.

- id: poprawka-z-szumu
  section: Spóźniona poprawka
  question: >-
    Tygodniowe średnie reszty modelu mają wartość oczekiwaną zero i są od siebie niezależne. Co da dodawanie co tydzień poprawki z tygodnia poprzedniego?
  right:
    text: >-
      Pogorszy prognozy.
    why: >-
      Do bieżącego błędu dojdzie niezależny od niego błąd poprzedni.
  wrong:
    - text: >-
        Poprawi prognozy, bo korzysta z najświeższych danych.
      why: >-
        Świeże dane pomagają tylko wtedy, gdy mówią coś o następnym tygodniu.
    - text: >-
        Nic, bo poprawki średnio się znoszą.
      why: >-
        Znoszą się w średniej prognozie, ale każda z nich zwiększa oczekiwaną stratę.

- id: tasowanie
  section: Tasowanie tygodni niczego nie sprawdza
  question: >-
    Monitor zakłada niezależność tygodni. Po wielokrotnym potasowaniu prawdziwych tygodni daje tyle fałszywych alarmów, ile powinien. Co z tego wynika?
  right:
    text: >-
      Nie wiadomo, ile ich da przy prawdziwej kolejności tygodni.
    why: >-
      Tasowanie niszczy podobieństwo sąsiednich tygodni, czyli narzuca niezależność, którą należało sprawdzić.
  wrong:
    - text: >-
        Granica alarmu jest dobra, bo sprawdzono ją na prawdziwych danych.
      why: >-
        Prawdziwe są wartości, ale nie ich kolejność, a od niej zależą fałszywe alarmy.
    - text: >-
        Tygodnie są niezależne.
      why: >-
        Po potasowaniu tak samo wypadłyby tygodnie o silnej autokorelacji.

- id: efekt-schematu
  section: Ile warte są zależne wiersze
  question: >-
    ★ Mamy 50 niezależnych dni po 101 obserwacji, z korelacją 0,08 wewnątrz dnia. Ile razy błąd standardowy średniej jest większy niż przy niezależności?
  right:
    text: >-
      3 razy
    why: >-
      Efekt schematu to $1 + 100 \cdot 0{,}08 = 9$, a błąd standardowy rośnie jak jego pierwiastek.
  wrong:
    - text: >-
        9 razy
      why: >-
        Tyle razy rośnie wariancja.
    - text: >-
        1,08 raza
      why: >-
        Korelacja dotyczy każdej pary w klastrze, więc jej skutek rośnie z jego liczebnością.
    - text: >-
        Około 10 razy
      why: >-
        Tak byłoby przy korelacji 1, gdy cały dzień jest jedną obserwacją.

- id: pokrycie-adaptacyjne
  section: Zbiory predykcyjne bez wymienialności
  question: >-
    ★ Adaptacyjna predykcja konforemna ma cel 90%. Co gwarantuje?
  right:
    text: >-
      Średnie pokrycie po wielu dniach będzie bliskie 90%.
    why: >-
      Wynika to z samej reguły poprawiania poziomu, dla dowolnych danych.
  wrong:
    - text: >-
        Jutrzejsze pokrycie wyniesie co najmniej 90%.
      why: >-
        Poprawka reaguje dopiero po fakcie.
    - text: >-
        Pokrycie wyniesie 90% w każdej klasie, o ile danych jest dość dużo.
      why: >-
        Reguła śledzi tylko łączny odsetek niepokrytych.
