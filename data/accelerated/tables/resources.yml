title: {es: Hasta dónde llegan tus Recursos, en: How far your Resources reach}
columns:
  - {es: Recursos, en: Resources}
  - {es: Acceso, en: Access}
  - {es: Con esfuerzo, en: With effort}
  - {es: Por ejemplo, en: For example}
rows:
  - cells:
      - "{=+character.resources.0.bonus}"
      - "{=character.resources.0.access}"
      - —
      - es: Un polizón. Salvo la navaja, todo es prestado o encontrado.
        en: A stowaway. All but the penknife is borrowed or found.
  - cells:
      - "{=+character.resources.1.bonus}"
      - "{=character.resources.1.access}"
      - —
      - es: Una jornalera, con un arma menor y aperos gastados.
        en: A day labourer, with a minor weapon and worn tools.
  - cells:
      - "{=+character.resources.2.bonus}"
      - "{=character.resources.2.access}"
      - "{=character.resources.2.effort}"
      - es: Un guardabosques, con un vehículo viejo, herramientas y un arma menor.
        en: A forest ranger, with an old vehicle, tools and a minor weapon.
  - cells:
      - "{=+character.resources.3.bonus}"
      - "{=character.resources.3.access}"
      - "{=character.resources.3.effort}"
      - es: Una escolta de prestigio, con un buen vehículo, armadura ligera y un arma seria.
        en: A top bodyguard, with sound transport, light armour and a serious weapon.
  - cells:
      - "{=+character.resources.4.bonus}"
      - "{=character.resources.4.access}"
      - "{=character.resources.4.effort}"
      - es: Un magnate o su protegido, con un blindado, armadura pesada y material militar.
        en: A tycoon or their protégé, with armoured transport, heavy armour and military kit.
  - cells:
      - "{=+character.resources.5.bonus}"
      - "{=character.resources.5.access}"
      - —
      - es: Una ministra, con tecnología única o secreta, personal y fondos casi ilimitados.
        en: A minister, with unique or secret technology, staff and almost unlimited funds.
