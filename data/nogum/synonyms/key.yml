sections:
  "4.1":
    es: para qué sirven las Llaves, usar una Llave, cómo funcionan las Llaves, qué da una Llave,
      punto débil, kriptonita, talón de Aquiles, igualar niveles, Llave contra un igual
    en: what Keys do, use a Key, how Keys work, Key benefit, weak spot, kryptonite, Achilles heel,
      even the odds, Key against an equal
  "4.2":
    es: redacción de la Llave, qué ignora una Llave, efecto exacto, Llave sin especificar
    en: Key wording, what a Key bypasses, exact effect, unspecified Key
  key#what-a-weapon-cancels:
    es: ignorar armadura, quitar una defensa, anular la esquiva, perforante, esquivar balas
    en: bypass armour, remove a defence, negate dodge, armour-piercing, dodge bullets
  key#against-a-higher-level:
    es: herir a algo superior, luchar contra un dragón, vencer a un gigante, atacar a un dios, Llave
      defensiva, defenderse de un superior, penalizador por nivel, enemigo más fuerte, me devuelve
      el golpe
    en: hurt something bigger, fight a dragon, beat a giant, attack a god, defensive Key, defend
      against higher level, level penalty, stronger enemy, punching up
  "4.3":
    es: mejorar una Llave, subir una Llave, dos niveles, tres niveles, coste por nivel, acumular
      Llaves, varias Llaves juntas, Llave de nivel 3, cuántas Llaves cuesta
    en: upgrade a Key, raise a Key, two levels, three levels, cost per level, stack Keys, multiple
      Keys together, level 3 Key, how many Keys needed
  key#limited-keys:
    es: enemigo predilecto, solo contra vampiros, un tipo de enemigo, Llave a mitad de precio,
      abaratar una Llave, pagar la diferencia
    en: favoured enemy, only against vampires, one enemy type, half-price Key, cheaper Key, bane,
      pay the difference
  key#enhanced-and-unleashed-keys:
    es: Llave reforzada, Llave con efecto extra, Llave al doble, Llave al triple, poder sin límites,
      poder absoluto
    en: boosted Key, Key with extra effect, double-cost Key, triple-cost Key, unlimited power,
      unconditional power
  "4.4":
    es: tipos de Llave, encontrar una Llave, conseguir Llaves en partida, cuánto dura una Llave, se
      gastan las Llaves, perder una Llave, Llave gratis, superioridad numérica, atacar en grupo,
      todos contra uno, crear una ventaja, aprovechar el entorno, refuerzos
    en: types of Key, find a Key, get Keys in play, Key duration, Keys used up, lose a Key, free
      Key, outnumbering, ganging up, group attack, create an advantage, use the environment,
      reinforcements
  key#blank-keys:
    es: guardar una Llave, decidir más tarde, definir en partida, Llave sin gastar, as en la manga,
      comodín
    en: save a Key, decide later, define during play, unspent Key, ace up my sleeve, wildcard
  key#keys-that-say-something-else:
    es: Llave personalizada, Llave con efecto especial, efectos raros, aura intimidante
    en: custom Key, special-effect Key, unusual effects, aura of awe
  "4.5":
    es: daño masivo, muerte instantánea, matar de un golpe, explosión enorme, bomba, artillería,
      aliento de dragón, armas pesadas, aplastado, daño descomunal
    en: massive damage, instant death, one-hit kill, huge explosion, bomb, artillery, dragon breath,
      heavy weapons, crushed, overkill
  key#it-still-has-to-hit:
    es: esquivar una Parca, sobrevivir a una Parca, esquivar una explosión, impacto automático,
      esquivar un misil, proyectil teledirigido
    en: dodge a Reaper, survive a Reaper, dodge an explosion, auto-hit, dodge a missile, homing shot
  key#what-it-costs:
    es: precio de la Parca, comprar una Parca, cuánto cuesta una Parca
    en: Reaper price, buy a Reaper, Reaper cost
  key#on-every-bar:
    es: Parca mental, Parca social, Parca espiritual, destruir la mente, arrancar el alma
    en: mental Reaper, social Reaper, spiritual Reaper, shatter a mind, destroy a soul
  "4.6":
    es: superpoderes, comprar poderes, poder volar, respirar bajo el agua, telepatía, leer mentes,
      habilidades especiales, capacidades raciales, cuánto cuesta volar, inmunidades
    en: superpowers, buy powers, being able to fly, breathe underwater, telepathy, mind reading,
      special abilities, racial abilities, cost of flying, immunities
  "4.7":
    es: magia, conjuros, lanzar un hechizo, aprender hechizos, ser mago, sistema de magia, maná,
      espacios de conjuro, puntos de magia, cuántos hechizos tengo, bola de fuego, hechizo de área,
      sortilegios, componentes
    en: magic, spellcasting, cast a spell, learn spells, play a wizard, mage, magic system, mana,
      spell slots, spells known, fireball, area spell, cantrips, components
  "4.8":
    es: ideas de Llaves, Llaves de muestra, lista de Llaves, Ámbito de una Llave
    en: Key ideas, sample Keys, list of Keys, Sphere of a Key
  "4.9":
    es: Llave en una Firma, enemigo inferior con ficha
    en: Key on a Signature, weaker enemy with stats
