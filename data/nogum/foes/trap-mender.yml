name: {es: Remendona de trampas, en: Trap mender}
motive:
  es: Que alguien le pague todo lo que rompen los aventureros.
  en: To be paid for everything that adventurers break.
sphere: technical
setting: dungeon
weapon: heavy-crossbow
notes:
  es: >-
    Os sigue a distancia y rearma lo que vais desarmando. Tiene mala puntería, así que prefiere
    cerrar rastrillos y esperar. Si le pagáis la factura, os enseña la escalera de servicio.
  en: >-
    Trails the party, resetting whatever you disarm. She is a poor shot, and would rather drop a
    portcullis and wait. Settle her bill and she will show you the back stairs.
