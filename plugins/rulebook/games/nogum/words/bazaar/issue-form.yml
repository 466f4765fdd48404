issue-form.nogum.item.name: {es: Proponer un objeto, en: Propose an item}
issue-form.nogum.item.description:
  es: Un arma, una armadura, un hechizo o cualquier otra cosa para el Bazar. Basta con el español.
  en: A weapon, an armour, a spell or anything else for the Bazaar. English alone will do.
issue-form.nogum.item.title: {es: Objeto, en: Item}
issue-form.nogum.item.guide:
  es: |-
    Casi todos los campos pueden quedar vacíos, y el precio se calcula solo. Tras el nombre y la ambientación:

    - **Un arma:** categoría Arma, y su daño, su esquiva y su absorción.
    - **Una armadura o un escudo:** categoría Defensa, y algún campo de protección, como la absorción fija.
    - **Un hechizo:** categoría Hechizo. Si ataca o protege, rellena además esos campos.

    Tu objeto irá a una adaptación no oficial de NOGUM, de Daniel Martín · CC BY-SA 4.0.
  en: |-
    Nearly every field may stay empty, and the price is worked out for you. After the name and the setting:

    - **A weapon:** the category Weapon, and its damage, dodge and soak.
    - **An armour or a shield:** the category Defence, and a field of protection, such as the fixed soak.
    - **A spell:** the category Spell. If it attacks or protects, fill in those fields too.

    Your item will join an unofficial adaptation of NOGUM, de Daniel Martín · CC BY-SA 4.0.
issue-form.nogum.case.name: {es: Proponer un expediente, en: Propose a case file}
issue-form.nogum.case.title: {es: Expediente, en: Case file}
issue-form.nogum.recipe.name: {es: Proponer una receta, en: Propose a recipe}
issue-form.nogum.recipe.title: {es: Receta, en: Recipe}

submission.damage-or-reaper:
  es: Un ataque lleva Daño o Parca, y solo uno de los dos.
  en: An attack has Damage or a Reaper, and only one of the two.
submission.damage-or-reaper.fix:
  es: Responde a uno de los dos. Si el objeto no ataca, borra también la Esquiva y la Absorción.
  en: Answer one of the two. If the item is no attack, delete its Dodge and Soak as well.
submission.field-of-other-kind:
  es: Un efecto de tipo {kind} no lleva este dato.
  en: A {kind} effect does not take this.
submission.field-of-other-kind.fix:
  es: Borra la respuesta, o cambia el tipo del efecto.
  en: Delete the answer, or change the effect's kind.
submission.empty-protection.fix:
  es: Dale una absorción fija, un bono, absorción total o un nivel. Si no protege, borra estas respuestas.
  en: Give it a fixed soak, a bonus, full soak or a level. If it does not protect, delete these answers.
submission.odd-price.fix:
  es: Repasa las respuestas. Si es a propósito, dilo en un comentario.
  en: Go over the answers. If you mean it, say so in a comment.
