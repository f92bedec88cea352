- name: wygladzanie
  title: Strata z wygładzaniem etykiet
  draw: |
    rest = np.sort(picks(2, 0.02, 0.2, 0.01))[::-1]
    p = np.append(round(1 - rest.sum(), 2), rest)
    epsilon = rng.choice([0.06, 0.09, 0.12, 0.15, 0.3])
    target = np.array([1 - epsilon, 0, 0]) + epsilon / 3
    answer = -target @ ln(p)
  statement: |
    Sieć daje trzem klasom prognozy: <<p>>. Prawdziwa jest pierwsza klasa. Oblicz stratę (entropię
    krzyżową) tej obserwacji przy wygładzaniu etykiet z parametrem $\varepsilon = <<epsilon>>$,
    który rozdzielamy po równo między wszystkie trzy klasy.
  steps:
    - points: 1
      text: |
        Wygładzona etykieta to: <<target>>.
    - points: 1
      text: |
        Logarytmy prognoz ze znakiem minus wynoszą: <<-ln(p)>>.
    - points: 1
      text: |
        Strata jest sumą iloczynów: <<answer>>.
  mistakes:
    - value: '-ln(p[0])'
      why: |
        To strata bez wygładzania.

- name: zespol
  title: Niezgoda w zespole
  draw: |
    a, b = pick(0.05, 0.4, 0.05), pick(0.55, 0.95, 0.01)
    p = np.array([a, b, (a + b) / 2])
    require(abs(p[2] - 0.5) > 0.02 and b - a > 0.3)
    h = -p * ln(p) - (1 - p) * ln(1 - p)
    answer = h[2] - h[:2].mean()
  statement: |
    Dwie sieci dają tej samej obserwacji prognozy klasy pozytywnej <<a>> i <<b>>. Prognozą zespołu
    jest ich średnia. Oblicz tę część entropii prognozy zespołu, w natach, która wynika z niezgody
    sieci.
  steps:
    - points: 1
      text: |
        Prognoza zespołu to <<p[2]>>, a jej entropia wynosi <<h[2]>>.
    - points: 1
      text: |
        Entropie obu sieci to <<h[0]>> i <<h[1]>>, średnio <<h[:2].mean()>>.
    - points: 1
      text: |
        Niezgoda jest różnicą: <<answer>>.
  mistakes:
    - value: h[:2].mean()
      why: |
        To średnia entropia sieci, czyli ta część entropii, która nie wynika z niezgody.
