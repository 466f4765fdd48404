title: {es: Cuántos ogros de nivel 2, en: How many level 2 ogres}
heroes: [aldara, nuno, sancha, telmo]
rows:
  - {name: {es: Sin Llave, en: With no Key}, foe: ogre}
  - {name: {es: Con Llave solo para atacar, en: With a Key for attack only}, foe: ogre, key: attack}
  - name: {es: Con Llave para atacar y defenderse, en: With a Key for attack and defence}
    foe: ogre
    key: everything
