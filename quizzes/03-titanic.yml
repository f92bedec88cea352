- id: precyzja
  section: Macierz pomyłek
  question: >-
    Wśród 1000 badanych jest 50 chorych (to klasa pozytywna). Model wskazał 200 osób, w tym
    40 chorych. Jaka jest precyzja modelu?
  right:
    text: 20%
    why: Precyzja to odsetek chorych wśród osób wskazanych, czyli 40/200.
  wrong:
    - text: 80%
      why: Iloraz 40/50 to czułość. Ma ten sam licznik, ale w mianowniku są wszyscy chorzy.
    - text: 83%
      why: >-
        Tyle wynosi trafność, (40 + 790)/1000. Wlicza się do niej także zdrowych, których model
        słusznie nie wskazał.
    - text: 4%
      why: Iloraz 40/1000 ma w mianowniku wszystkich badanych, a nie tylko wskazanych.
- id: wyzszy-prog
  section: Co zmienia próg
  question: >-
    Podnosimy próg decyzyjny, nie zmieniając modelu ani zbioru testowego. Nad nowym progiem
    nadal są jakieś obserwacje. Co możemy powiedzieć na pewno?
  right:
    text: Czułość nie wzrośnie.
    why: >-
      Żadna decyzja negatywna nie zmieni się w pozytywną, więc TP nie wzrośnie, a liczba
      obserwacji pozytywnych pozostaje ta sama.
  wrong:
    - text: Precyzja nie zmaleje.
      why: >-
        Zwykle rośnie, ale nie musi. Jeśli próg odetnie tylko jedną obserwację pozytywną,
        precyzja może spaść na przykład z 3/4 do 2/3.
    - text: Swoistość nie wzrośnie.
      why: Fałszywych alarmów może tylko ubyć, więc swoistość rośnie albo się nie zmienia.
    - text: F1 nie zmaleje.
      why: F1 zależy także od czułości, która przy wysokim progu może spaść prawie do zera.
- id: mediana
  section: Dane z lukami
  question: >-
    Braki w kolumnie z wiekiem uzupełniamy medianą. Z których wierszy należy policzyć medianę
    wpisywaną do zbioru testowego?
  right:
    text: Tylko z treningowych.
    why: >-
      Mediana jest częścią modelu, tak jak jego współczynniki. Wyznaczamy ją podczas uczenia, a do
      nowych danych tylko stosujemy.
  wrong:
    - text: Tylko z testowych.
      why: >-
        Model uczył się z inną wartością zastępczą, a prognoza dla jednej osoby zależałaby od
        tego, kto jeszcze trafił do zbioru testowego.
    - text: Ze wszystkich, bo mediana nie korzysta z etykiet.
      why: >-
        Cechy wierszy testowych też są informacją, której podczas uczenia mieć nie powinniśmy.
        Taki wyciek bywa nieszkodliwy, ale trudno to orzec z góry.
- id: pewne-drzewo
  section: Drzewo, które uczy się na pamięć
  question: >-
    Drzewo decyzyjne ma na zbiorze testowym trafność 0,8 i log-loss 6. Stała prognoza ma
    trafność 0,6 i log-loss 0,67. Co najlepiej tłumaczy te liczby?
  right:
    text: Część błędnych prognoz drzewa to 0 lub 1.
    why: >-
      Błędna prognoza równa 0 lub 1 to dla trafności zwykła pomyłka, ale jej strata logarytmiczna jest ogromna. Takie prognozy są typowe dla drzewa przeuczonego.
  wrong:
    - text: Próg decyzyjny drzewa jest źle dobrany.
      why: Log-loss liczy się z samych prawdopodobieństw, więc próg nie ma na niego wpływu.
    - text: Prognozy drzewa leżą zbyt blisko 0,5.
      why: Prognozy bliskie 0,5 dałyby log-loss około $\ln 2$, czyli 0,69, a nie 6.
    - text: To błąd w kodzie, bo wyższa trafność oznacza niższy log-loss.
      why: >-
        Trafność zależy tylko od tego, po której stronie progu leży prognoza, a log-loss od jej
        dokładnej wartości. Te miary mogą ustawić modele w odwrotnej kolejności.
- id: f1-stalej
  section: Macierz pomyłek
  question: >-
    Klasa pozytywna stanowi 80% zbioru testowego. Model ma na nim F1 równe 0,85. Jak wypada
    pod tym względem na tle stałej decyzji „zawsze tak”?
  right:
    text: Gorzej, bo jej F1 wynosi około 0,89.
    why: >-
      Ta decyzja ma czułość 1 i precyzję 0,8, więc jej F1 to
      $2 \cdot 0{,}8/1{,}8 \approx 0{,}89$.
  wrong:
    - text: Lepiej, bo jej F1 wynosi 0,8.
      why: Tyle wynoszą jej precyzja i trafność. F1 uwzględnia też czułość, równą tutaj 1.
    - text: Lepiej, bo F1 stałej decyzji zawsze wynosi 0.
      why: Zero dostaje decyzja „zawsze nie”, która nie wykrywa żadnej obserwacji pozytywnej.
    - text: Lepiej, bo F1 reguły, która nie korzysta z cech, nie przekroczy 0,5.
      why: F1 nie ma stałego poziomu odniesienia. Zależy on od częstości klasy pozytywnej.
- id: cecha-z-przyszlosci
  section: "Pułapka: wyciek danych"
  question: >-
    Bank chce już w dniu złożenia wniosku przewidywać, czy kredyt zostanie spłacony. Jedną z
    cech w danych historycznych jest liczba wysłanych wezwań do zapłaty tego kredytu. Cały
    potok nauczono tylko na zbiorze treningowym, a trafność testowa wynosi 0,99. Czy można jej
    ufać?
  right:
    text: Nie, bo w chwili prognozy liczba wezwań nie będzie jeszcze znana.
    why: >-
      Wezwania wysyła się po udzieleniu kredytu, więc ta cecha zdradza etykietę w obu zbiorach.
      To wyciek danych, którego nie usunie żaden podział.
  wrong:
    - text: Tak, bo potok wyklucza wyciek danych.
      why: >-
        Potok pilnuje, z których wierszy uczą się jego kroki. Nie sprawdza, kiedy powstała
        informacja zapisana w kolumnie.
    - text: Nie, bo tak wysoka trafność testowa dowodzi przeuczenia.
      why: >-
        Model przeuczony wypada na zbiorze testowym wyraźnie gorzej niż na treningowym. Tutaj
        ocena na zbiorze testowym jest podejrzanie dobra.
    - text: Tak, o ile zbiór testowy jest duży.
      why: Większy zbiór zmniejsza rolę przypadku, ale wyciek zawyża ocenę przy każdej wielkości.

- id: blad-czulosci
  section: Jak dokładne są te miary
  question: >-
    ★ W zbiorze testowym jest 25 osób chorych i 975 zdrowych. Czułość wyniosła 0,8. Ile wynosi
    w przybliżeniu jej błąd standardowy?
  right:
    text: >-
      0,080
    why: >-
      Czułość jest odsetkiem wśród chorych: $\sqrt{0{,}8 \cdot 0{,}2/25} = 0{,}08$.
  wrong:
    - text: >-
        0,013
      why: >-
        Tyle wyszłoby z tysiącem w mianowniku, ale osoby zdrowe nie wchodzą do rachunku
        czułości.
    - text: >-
        0,006
      why: >-
        To w przybliżeniu wariancja, $0{,}8 \cdot 0{,}2/25$. Błąd standardowy jest jej
        pierwiastkiem.
