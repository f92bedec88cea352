- id: znaczenie-auc
  section: Pole, które liczy pary
  question: Model ma na zbiorze testowym AUC równe 0,8, a jego wyniki się nie powtarzają. Co to znaczy?
  right:
    text: W 80% par złożonych z obserwacji pozytywnej i negatywnej wyższy wynik ma pozytywna.
    why: AUC to odsetek poprawnie uporządkowanych par, w których jest po jednej obserwacji z każdej klasy.
  wrong:
    - text: Model poprawnie klasyfikuje 80% obserwacji.
      why: To opis trafności, która zależy od progu. Do policzenia AUC próg nie jest potrzebny.
    - text: Model wykrywa 80% obserwacji pozytywnych.
      why: To opis czułości, która wraz z progiem zmienia się od 1 do 0, podczas gdy AUC jest jedno.
    - text: Obserwacje pozytywne dostają średnio prognozę 0,8.
      why: AUC zależy tylko od kolejności prognoz. Wszystkie mogłyby być mniejsze od 0,01.
- id: remis
  section: Pole, które liczy pary
  question: >-
    Dwie obserwacje pozytywne mają wyniki 0,9 i 0,4, a dwie negatywne 0,4 i 0,2. Ile wynosi AUC?
  right:
    text: "0,875"
    why: Z czterech par trzy są poprawne, a jedna to remis, liczony za pół. Daje to 3,5/4.
  wrong:
    - text: "0,750"
      why: Tyle wyszłoby, gdyby remis liczyć jak parę odwróconą. Tymczasem jest wart pół punktu.
    - text: "1,000"
      why: >-
        Żadna para nie jest odwrócona, ale remisu nie można ani pominąć, ani uznać za parę
        poprawną. Obserwacji z wynikiem 0,4 nie rozdzieli żaden próg.
    - text: "0,650"
      why: To średni wynik obserwacji pozytywnych. W AUC wyniki się porównuje, a nie uśrednia.
- id: wyzsze-auc
  section: Pułapki
  question: >-
    Model A ma AUC równe 0,95, a model B na tych samych danych 0,85. Co z tego wynika?
  right:
    text: Model A częściej poprawnie porządkuje pary z różnych klas.
    why: Tylko to mierzy AUC, przy czym remis liczy się za pół poprawnej pary.
  wrong:
    - text: Model A ma mniejszy log-loss.
      why: >-
        Ściśle rosnącym przekształceniem prognoz można bardzo pogorszyć log-loss, nie
        zmieniając AUC.
    - text: Model A ma większą trafność przy progu 0,5.
      why: >-
        AUC nie mówi, gdzie na krzywej wypada ten próg. Wszystkie prognozy modelu A mogą leżeć
        poniżej 0,5.
    - text: Krzywa ROC modelu A nigdzie nie schodzi poniżej krzywej modelu B.
      why: Krzywe mogą się przecinać. Większe pole nie gwarantuje przewagi przy każdym FPR.
- id: auc-z-decyzji
  section: Pułapki
  question: >-
    Przy domyślnym progu model ma czułość 0,6 i swoistość 0,9. AUC policzone z jego prognoz
    wynosi 0,88. Co zwróci `roc_auc_score(y, model.predict(X))` na tych samych danych?
  right:
    text: Liczbę 0,75.
    why: >-
      Z decyzji powstaje łamana o jednym narożniku. Pole pod nią to średnia czułości i
      swoistości, czyli $(0{,}6 + 0{,}9)/2$.
  wrong:
    - text: Liczbę 0,88.
      why: >-
        Metoda `predict` zwraca same zera i jedynki, więc kolejność obserwacji po każdej
        stronie progu przepada.
    - text: Liczbę 0,5.
      why: Tyle dostaje prognoza stała. Te decyzje nadal częściowo odróżniają klasy.
    - text: Komunikat o błędzie.
      why: Zera i jedynki też tworzą ranking, więc funkcja przyjmie je bez ostrzeżenia.
- id: powielone-negatywne
  section: Krzywa krok po kroku
  question: >-
    W zbiorze testowym każdą obserwację negatywną powielamy tak, że występuje dziesięć razy.
    Model się nie zmienia, a jego AUC wynosiło dotąd 0,8. Co się stanie z AUC?
  right:
    text: Pozostanie równe 0,8.
    why: >-
      Przy każdym progu FP i liczba obserwacji negatywnych rosną dziesięciokrotnie, więc FPR
      się nie zmienia. Czułość także nie.
  wrong:
    - text: Zmaleje, bo przybędzie fałszywych alarmów.
      why: Przybędzie ich, ale krzywa ROC pokazuje ich odsetek wśród obserwacji negatywnych, a nie liczbę.
    - text: Wzrośnie, bo przybędzie wyników prawdziwie negatywnych.
      why: TN i FP rosną w tym samym stosunku, więc swoistość pozostaje taka sama.
    - text: Zbliży się do 0,5, bo klasy będą nierówne.
      why: Czułość i FPR liczymy osobno w każdej klasie, więc proporcje klas nie wpływają na krzywą.
- id: koszty-youdena
  section: Gini, Youden i KS
  question: >-
    ★ W danych jest 100 chorych (to klasa pozytywna) i 900 zdrowych. Wybieramy próg o największym
    indeksie Youdena $J = \mathrm{TPR} - \mathrm{FPR}$. Jakie koszty błędów tym samym przyjmujemy?
  right:
    text: Przeoczenie kosztuje tyle co dziewięć fałszywych alarmów.
    why: Przeoczenie zmniejsza $J$ o 1/100, a fałszywy alarm o 1/900.
  wrong:
    - text: Przeoczenie kosztuje tyle co jeden fałszywy alarm.
      why: >-
        Z równymi wagami wchodzą do $J$ odsetki błędów w obu klasach, a nie pojedyncze błędy. Jednakowe koszty
        przyjmuje ten, kto maksymalizuje trafność.
    - text: Fałszywy alarm kosztuje tyle co dziewięć przeoczeń.
      why: Błąd w liczniejszej klasie waży mniej, bo dzielimy go przez większą liczbę.
    - text: Żadnych, bo we wzorze na indeks Youdena koszty nie występują.
      why: Nie występują jawnie, ale ich rolę odgrywają odwrotności liczebności klas.

- id: statystyka-ks
  section: Gini, Youden i KS
  question: >-
    ★ W pewnym punkcie krzywa ROC ma FPR równy 0,2 i czułość 0,7. Co na pewno można powiedzieć
    o statystyce Kołmogorowa–Smirnowa?
  right:
    text: >-
      Wynosi co najmniej 0,5.
    why: >-
      KS to największa wartość bezwzględna różnicy między czułością a FPR, a w tym punkcie
      różnica wynosi 0,5.
  wrong:
    - text: >-
        Wynosi dokładnie 0,5.
      why: >-
        Przy innym progu różnica może być większa.
    - text: >-
        Jest równa współczynnikowi Giniego.
      why: >-
        Współczynnik Giniego zależy od całego pola pod krzywą, a KS od jednego jej punktu.
