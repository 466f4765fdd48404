name: {es: Astillero huérfano, en: Orphan shipyard}
motive:
  es: Entregar la flota que le encargó un imperio ya extinguido.
  en: To deliver the fleet ordered by an empire long since fallen.
level: 5
sphere: technical
zoom: tactical
setting: star-opera
own_weapon:
  name: {es: Grúas de desguace, en: Breaker’s cranes}
  attack: {damage: 2, dodge: easy, soak: none}
own_armour:
  name: {es: Cascos a medio montar, en: Half-built hulls}
  protection: {fixed_soak: 1}
notes:
  es: >-
    Desguaza lunas habitadas para seguir fabricando, y solo ataca a quien pare la cadena.
    [Llave de un momento](term:borrowed-key): el pedido original, expuesto en un museo, te iguala a
    él en [](skill:systems) y para esquivar sus grúas.
  en: >-
    Strips inhabited moons for materials, and attacks only those who halt production.
    [Momentary Key](term:borrowed-key): the original order form, now in a museum, makes you its
    equal in [](skill:systems) and when dodging its cranes.
