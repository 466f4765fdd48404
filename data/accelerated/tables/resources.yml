title: {es: Hasta dónde llegan tus Recursos, en: How far your Resources reach}
columns:
  - {es: Recursos, en: Resources}
  - {es: Acceso, en: Access}
  - {es: Con esfuerzo, en: With effort}
  - {es: Situación y equipo, en: Standing and kit}
rows:
  - cells:
      - "{=+character.resources.0.bonus}"
      - "{=character.resources.0.access}"
      - —
      - es: Sin dinero ni crédito. Una navaja y lo que encuentres o te presten.
        en: No money or credit. A penknife, and whatever you find or borrow.
  - cells:
      - "{=+character.resources.1.bonus}"
      - "{=character.resources.1.access}"
      - —
      - es: Llegas justo a fin de mes. Cosas básicas y usadas, y un arma menor.
        en: You barely make ends meet. Basic, worn kit and a minor weapon.
  - cells:
      - "{=+character.resources.2.bonus}"
      - "{=character.resources.2.access}"
      - "{=character.resources.2.effort}"
      - es: Cobras un sueldo o te mantiene un grupo. Herramientas, un arma menor y un vehículo viejo.
        en: You earn a wage, or a group keeps you. Tools, a minor weapon and an old vehicle.
  - cells:
      - "{=+character.resources.3.bonus}"
      - "{=character.resources.3.access}"
      - "{=character.resources.3.effort}"
      - es: Vives con desahogo. Un buen vehículo, armadura ligera y un arma seria.
        en: You are comfortably off. Sound transport, light armour and a serious weapon.
  - cells:
      - "{=+character.resources.4.bonus}"
      - "{=character.resources.4.access}"
      - "{=character.resources.4.effort}"
      - es: Tienes fortuna o patrocinador. Un vehículo blindado, armadura pesada y material militar.
        en: You have wealth or a sponsor. Armoured transport, heavy armour and military kit.
  - cells:
      - "{=+character.resources.5.bonus}"
      - "{=character.resources.5.access}"
      - —
      - es: >-
          Los fondos de una institución, casi sin límite. Personal a tu cargo y tecnología única o
          secreta.
        en: An institution’s funds, all but unlimited. Staff, and unique or secret technology.
