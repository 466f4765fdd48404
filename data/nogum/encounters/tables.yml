title: {es: Cuántos rivales con espada, en: How many foes with swords}
heroes: [aldara, nuno, sancha, telmo]
rows:
  - {name: {es: Dos héroes, en: Two heroes}, foe: bandit, heroes: [aldara, nuno]}
  - {name: {es: Tres héroes, en: Three heroes}, foe: bandit, heroes: [aldara, nuno, sancha]}
  - name: {es: Cinco héroes, en: Five heroes}
    foe: bandit
    heroes: [aldara, nuno, sancha, telmo, aldara]
  - {name: {es: "Cuatro, con vida Letal", en: "Four, with Lethal health"}, foe: bandit, zoom: lethal}
  - {name: {es: "Cuatro, con vida de Guerra", en: "Four, with War health"}, foe: bandit, zoom: war}
  - name: {es: "Cuatro, en [Épica](card:epic)", en: "Four, on [Epic](card:epic)"}
    foe: bandit
    card: epic
  - name: {es: "Cuatro, en [Realista](card:realist)", en: "Four, on [Realist](card:realist)"}
    foe: bandit
    card: realist
  - name: {es: "Cuatro, en [Pesadilla](card:nightmare)", en: "Four, on [Nightmare](card:nightmare)"}
    foe: bandit
    card: nightmare
