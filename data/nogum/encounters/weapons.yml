title: {es: Cuántos rivales de vuestro nivel, en: How many foes of your own level}
heroes: [aldara, nuno, sancha, telmo]
rows:
  - name: {es: "[Sin oficio](foe:angry-neighbour): +0, Daño 1", en: "[Untrained](foe:angry-neighbour): +0, Damage 1"}
    foe: angry-neighbour
  - name: {es: "[Con porra](foe:thug): +2, Daño 1", en: "[With cudgels](foe:thug): +2, Damage 1"}
    foe: thug
  - name: {es: "[Con espada](foe:bandit): +2, Daño 2", en: "[With swords](foe:bandit): +2, Damage 2"}
    foe: bandit
  - name: {es: "[Con arma de fuego](foe:gunman): +2, Esq: Nula", en: "[With guns](foe:gunman): +2, Dodge: None"}
    foe: gunman
