- question: >-
    Token `positive` ma prawdopodobieństwo 0,03, a `negative` 0,01. Jak opisać ten wynik?
  right:
    text: >-
      Prognoza to 0,75, ale masa jest bardzo mała.
    why: >-
      Słowa klas mają łącznie 0,04, więc model zwykle zacząłby odpowiedź od czegoś innego.
  wrong:
    - text: >-
        Prognoza to 0,03.
      why: >-
        Prawdopodobieństwo słowa trzeba podzielić przez masę obu słów.
    - text: >-
        Prognoza to 0,75 i jest tak samo wiarygodna jak przy pełnej masie.
      why: >-
        Pominięte tokeny mogłyby zmienić ją niemal dowolnie.

- question: >-
    Polecenie A ma trafność 0,55 i AUC 0,95, a polecenie B trafność 0,80 i AUC 0,86. Mamy etykiety do kalibracji. Które lepiej rokuje?
  right:
    text: >-
      Polecenie A, po kalibracji.
    why: >-
      Ma lepszy ranking, a niska trafność wskazuje na przesunięcie logitów, które kalibrator usunie.
  wrong:
    - text: >-
        Polecenie B, bo częściej odpowiada poprawnie.
      why: >-
        Trafność przy progu 0,5 miesza ranking z położeniem logitów.
    - text: >-
        Oba jednakowo.
      why: >-
        Kalibrator nie wyrówna różnicy w rankingu.

- question: >-
    Tekst bez treści dostaje prognozę 0,8, a oceniane zdanie także 0,8. Co da kalibracja kontekstowa?
  right:
    text: >-
      0,5
    why: >-
      Logity są równe, więc ich różnica to zero.
  wrong:
    - text: >-
        0
      why: >-
        Odejmujemy logity, a nie prawdopodobieństwa. Logit zero to prognoza 0,5.
    - text: >-
        0,8
      why: >-
        Zdanie nie różni się wynikiem od tekstu uznanego za neutralny.
    - text: >-
        Około 0,94
      why: >-
        Tyle dałoby dodanie logitów.

- question: >-
    Zdanie ocenia pozytywnie 70% ludzi, a model podaje 0,7. Jaką etykietę ta prognoza opisuje poprawnie?
  right:
    text: >-
      Głos jednej losowej osoby.
    why: >-
      Taki głos jest pozytywny z prawdopodobieństwem 0,7.
  wrong:
    - text: >-
        Werdykt większości ze stu osób.
      why: >-
        Ten będzie pozytywny niemal na pewno.
    - text: >-
        Obie, bo kalibracja jest własnością samego modelu.
      why: >-
        Kalibracja zależy także od tego, jak powstaje etykieta.

- question: >-
    Usługa zawsze zwraca najbardziej prawdopodobne słowo. Co da zadanie jej tego samego pytania sto razy?
  right:
    text: >-
      Nic ponad jedną odpowiedź.
    why: >-
      Odsetek odpowiedzi szacuje prognozę tylko wtedy, gdy są one losowane z rozkładu modelu.
  wrong:
    - text: >-
        Prognozę o błędzie standardowym najwyżej 0,05.
      why: >-
        Tak byłoby przy stu niezależnych losowaniach.
    - text: >-
        Dowód, że model jest pewny.
      why: >-
        Tę samą odpowiedź dostaniemy przy prognozie 0,51 i przy 0,99.

- question: >-
    Model językowy ma świetne wyniki na znanym publicznym zbiorze recenzji. Dlaczego to nie wystarcza do wdrożenia?
  right:
    text: >-
      Mógł widzieć te teksty podczas uczenia, a nasza dziedzina może być inna.
    why: >-
      Potrzebna jest ocena na własnych, nowych tekstach.
  wrong:
    - text: >-
        Wystarcza, jeśli model nie był na tym zbiorze douczany.
      why: >-
        Publiczne teksty mogły trafić do wcześniejszych etapów uczenia, a różnica dziedzin pozostaje.
    - text: >-
        Bo modeli językowych nie da się skalibrować.
      why: >-
        Ich logity kalibruje się tak samo jak inne wyniki.
