# No lo edites: lo escribe `rulebook forms item --game nogum`.
name: Proponer un objeto (es)
description: >-
  Un arma, una armadura, un hechizo o cualquier otra cosa para el Bazar. Basta con el español.
title: "Objeto: "
body:
  - type: markdown
    attributes:
      value: |-
        Casi todos los campos pueden quedar vacíos, y el precio se calcula solo. Tras el nombre y la ambientación:

        - **Un arma:** categoría Arma, y su daño, su esquiva y su absorción.
        - **Una armadura o un escudo:** categoría Defensa, y algún campo de protección, como la absorción fija.
        - **Un hechizo:** categoría Hechizo. Si ataca o protege, rellena además esos campos.

        Tu objeto irá a una adaptación no oficial de NOGUM, de Daniel Martín · CC BY-SA 4.0.

        Escribe texto sin formato. Unos minutos después de enviarlo, un comentario te llevará al resultado de la comprobación.
  - type: input
    id: field-name
    attributes: {label: Nombre (es)}
    validations: {required: true}
  - type: dropdown
    id: field-setting
    attributes:
      label: Ambientación
      options:
        - El Mundo Animado
        - Pulpos antediluvianos
        - Capas y mallas
        - La mazmorra y la estepa
        - Piezas sueltas
        - Horror Gótico
        - Artes marciales, brillos y gritos
        - La Ciudad de Neón
        - Post-Apocalipsis
        - El Duelo Social
        - Ópera de Estrellas
        - El Oeste Extraño
    validations: {required: true}
  - type: dropdown
    id: field-group
    attributes:
      label: Grupo
      description: Grupo dentro de la ambientación
      options:
        - El Mundo Animado → Armas de tienda de bromas
        - El Mundo Animado → Poderes toon
        - Pulpos antediluvianos → Armas improvisadas
        - Pulpos antediluvianos → Artefactos y magia sucia
        - Pulpos antediluvianos → Equipo de supervivencia
        - Capas y mallas → Superpoderes
        - Capas y mallas → Gadgets de justiciero
        - Capas y mallas → Objetos cósmicos
        - La mazmorra y la estepa → Armas de filo
        - La mazmorra y la estepa → Armas a distancia
        - La mazmorra y la estepa → Magia y sobrenatural
        - La mazmorra y la estepa → Protección y utilidad
        - Piezas sueltas → Armas
        - Piezas sueltas → Defensas
        - Piezas sueltas → Vehículos
        - Piezas sueltas → Artefactos
        - Horror Gótico → Poderes de sangre
        - Horror Gótico → Armas de cazadores y monstruos
        - Horror Gótico → Artefactos y recursos
        - Artes marciales, brillos y gritos → Técnicas físicas
        - Artes marciales, brillos y gritos → Técnicas de ki y energía
        - Artes marciales, brillos y gritos → Artefactos místicos
        - La Ciudad de Neón → Armas de fuego
        - La Ciudad de Neón → Cuerpo a cuerpo de alta tecnología
        - La Ciudad de Neón → Tecnología y gadgets
        - Post-Apocalipsis → Chatarra mortal
        - Post-Apocalipsis → Vehículos y supervivencia
        - Post-Apocalipsis → Mutaciones y artefactos
        - El Duelo Social → Arsenal social
        - Ópera de Estrellas → Armas de energía
        - Ópera de Estrellas → Escudos y trajes
        - Ópera de Estrellas → Poderes del Flujo
        - El Oeste Extraño → Armas de pólvora y vapor
        - El Oeste Extraño → Inventos de ciencia extraña
        - El Oeste Extraño → Ocultismo y póker
  - type: dropdown
    id: field-category
    attributes:
      label: Categoría
      description: Categoría (las armaduras y los escudos son Defensa)
      options: [Arma, Defensa, Vehículo, Artefacto, Útil, Hechizo]
    validations: {required: true}
  - type: input
    id: field-access
    attributes:
      label: Acceso
      description: Acceso, de 0 (cotidiano) en adelante; un poder no tiene
  - type: input
    id: field-attack-damage
    attributes: {label: Daño, description: "Daño, si es un ataque sin Parca"}
  - type: input
    id: field-attack-reaper
    attributes: {label: Parca, description: "Nivel de Rejilla de su Parca, si la tiene"}
  - type: dropdown
    id: field-attack-dodge
    attributes:
      label: Esquiva
      description: Esquiva que permite (por defecto total)
      options: [Total, Fácil, Parcial, Difícil, Nula]
  - type: dropdown
    id: field-attack-soak
    attributes:
      label: Absorción
      description: Absorción que permite (por defecto total)
      options: [Total, Máx 1, Máx 2, Nula, Mente, Voluntad, Reputación]
  - type: dropdown
    id: field-adjustment
    attributes:
      label: Ajuste
      description: Ajuste del objeto entero
      options: [Limitado, Completo, Potenciado, Desatado]
  - type: dropdown
    id: field-free
    attributes:
      label: Gratis
      description: Por qué no cuesta nada, si es el caso
      options: [Un solo uso, Daña al usuario]
  - type: input
    id: field-protection-fixed-soak
    attributes:
      label: "Protección: absorción fija"
      description: Cuánto daño quita sin tirar (absorción fija, de 0 a 9)
  - type: input
    id: field-protection-dodge-bonus
    attributes:
      label: "Protección: bono de esquiva"
      description: Cuánto suma a la tirada de esquiva (negativo si estorba)
  - type: input
    id: field-protection-soak-bonus
    attributes:
      label: "Protección: bono de absorción"
      description: Cuánto suma a la tirada de absorción
  - type: dropdown
    id: field-protection-full-soak
    attributes:
      label: "Protección: absorción total"
      description: "¿Hace que toda arma cuente como Abs: Total? (sí o no)"
      options: [Sí, "No"]
  - type: input
    id: field-protection-level
    attributes:
      label: "Protección: nivel"
      description: Nivel de Rejilla con el que lucha quien lo lleva, si se lo sube
  - type: dropdown
    id: field-protection-bar
    attributes:
      label: "Protección: barra"
      description: De qué clase de ataque protege (por defecto físico)
      options: [Físico, Mental, Social, Espiritual]
  - type: input
    id: field-protection-when
    attributes:
      label: "Protección: cuándo"
      description: Cuándo protege, si no es siempre, como «contra balas»
  - type: dropdown
    id: field-spell
    attributes:
      label: Hechizo
      description: ¿Es un hechizo, que solo se usa con Arcano? (sí o no)
      options: [Sí, "No"]
  - type: dropdown
    id: field-effects-n1-kind
    attributes:
      label: "Efecto 1: tipo"
      description: Efecto, aparte de atacar, proteger o ser un hechizo
      options: [Permiso, Bono, Nivel, Rejilla, Compañero]
  - type: input
    id: field-effects-n1-amount
    attributes: {label: "Efecto 1: cantidad", description: De cuánto es el bono}
  - type: input
    id: field-effects-n1-levels
    attributes: {label: "Efecto 1: niveles", description: Cuántos niveles sube}
  - type: input
    id: field-effects-n1-for
    attributes: {label: "Efecto 1: para", description: Para qué sirve el efecto}
  - type: dropdown
    id: field-effects-n1-adjustment
    attributes:
      label: "Efecto 1: ajuste"
      description: Ajuste del efecto
      options: [Limitado, Completo, Potenciado, Desatado]
  - type: dropdown
    id: field-effects-n2-kind
    attributes:
      label: "Efecto 2: tipo"
      description: Otro efecto
      options: [Permiso, Bono, Nivel, Rejilla, Compañero]
  - type: input
    id: field-effects-n2-amount
    attributes: {label: "Efecto 2: cantidad", description: De cuánto es el bono}
  - type: input
    id: field-effects-n2-levels
    attributes: {label: "Efecto 2: niveles", description: Cuántos niveles sube}
  - type: input
    id: field-effects-n2-for
    attributes: {label: "Efecto 2: para", description: Para qué sirve el efecto}
  - type: dropdown
    id: field-effects-n2-adjustment
    attributes:
      label: "Efecto 2: ajuste"
      description: Ajuste del efecto
      options: [Limitado, Completo, Potenciado, Desatado]
  - type: textarea
    id: field-notes
    attributes: {label: Notas, description: Descripción}
  - type: checkboxes
    id: accept_licence
    attributes:
      label: Licencia
      options:
        - {label: El texto es mío y lo comparto bajo la licencia CC BY-SA 4.0., required: true}
