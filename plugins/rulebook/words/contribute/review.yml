# The summary that `rulebook diff` writes for a reviewer.
diff.code:
  es: "{count} {count|archivo puede|archivos pueden} ejecutar código. Lee sus cambios antes de probar o aceptar esta rama."
  en: "{count} {count|file|files} can run code. Read {count|its|their} changes before you try or merge this branch."
diff.code.workflow:
  es: "Flujos de trabajo y acciones, que se ejecutan en la integración continua:"
  en: "Workflows and actions, which run in continuous integration:"
diff.code.hook:
  es: "Hooks, que se ejecutan al generar el sitio o al usar git:"
  en: "Hooks, which run when the site is built or git is used:"
diff.code.settings:
  es: "Ajustes de MkDocs, que eligen qué plugins y hooks se cargan:"
  en: "Settings of MkDocs, which choose the plugins and hooks to load:"
diff.code.theme:
  es: "Archivos del tema, cuyas plantillas se ejecutan al generar el libro:"
  en: "Files of the theme, whose templates run when the book is built:"
diff.code.tooling:
  es: "Dependencias y ajustes de herramientas, que deciden qué se instala o se lanza:"
  en: "Dependencies and tools' settings, which decide what is installed or started:"
diff.code.program: {es: "Programas:", en: "Programs:"}
diff.code.browser:
  es: "Scripts, HTML y SVG, que pueden ejecutarse en el navegador de quien lee:"
  en: "Scripts, HTML and SVG, which can run in a reader's browser:"
diff.code.link:
  es: "Enlaces simbólicos y submódulos, que traen archivos de otro sitio:"
  en: "Symbolic links and submodules, which bring in files from elsewhere:"
diff.code.folder:
  es: "{folder} ({count} archivos, demasiados para nombrarlos aquí)"
  en: "{folder} ({count} files, too many to name here)"

diff.nothing-else:
  es: No cambian los datos del libro ni el texto de sus páginas.
  en: The book's data and the text of its pages do not change.
diff.unopened: {es: Sin comparar, en: Not compared}
diff.unopened.line:
  es: El libro no se puede abrir, así que solo se nombran los archivos que cambian.
  en: The book cannot be opened, so the changed files are only named.
diff.files: {es: Otros archivos, en: Other files}
diff.layout:
  es: Archivos en los que solo cambian el formato o los comentarios
  en: Files in which only layout or comments change
diff.warnings: {es: Avisos nuevos, en: New warnings}
diff.book-errors:
  es: "El libro tiene {errors} {errors|error|errores}. `rulebook check` da los detalles."
  en: "The book has {errors} {errors|error|errors}. `rulebook check` gives the details."
diff.awaiting:
  es: "{count} {count|archivo queda pendiente|archivos quedan pendientes} de traducción"
  en: "{count} {count|file awaits|files await} translation"
diff.in-files: {es: "en {count} archivos", en: "in {count} files"}

diff.own: {es: "{heading}, con cambios propios", en: "{heading}, with changes of their own"}
diff.kept-price:
  es: "Una excepción mantiene su precio. Según las reglas: {before} → {after}"
  en: "An exception keeps its price. By the rules: {before} → {after}"
diff.references: {es: Referencias que siguen a un cambio de nombre, en: References that follow a renaming}
diff.entries-repriced.count:
  es: "{count} {count|entrada cambia|entradas cambian} de precio"
  en: "{count} {count|entry|entries} repriced"
diff.entries-edited.count:
  es: "{count} {count|entrada cambia|entradas cambian} de valores calculados"
  en: "{count} {count|entry has|entries have} new derived values"

diff.card.nearest: {es: Lo más parecido, en: Nearest in the book}
diff.card.unmeasured:
  es: "Lo más parecido solo se busca para las primeras {limit} entradas nuevas."
  en: "Only the first {limit} new entries are set beside their nearest."
diff.card.new: {es: "{name} (entrada nueva)", en: "{name} (new)"}
diff.card.numbered: {es: "{label} {number}", en: "{label} {number}"}
diff.card.rows: {es: "{head}{rows:lines}", en: "{head}{rows:lines}"}
diff.card.part: {es: "{label}: {value}", en: "{label}: {value}"}
diff.card.figure: {es: "{sign}{number}", en: "{sign}{number}"}
diff.card.measure: {es: "{sign}{number} {unit}", en: "{sign}{number} {unit}"}

# Labels of the fields that have no `field.NAME`, which would also be a way to spell them.
diff.label.other_cards: {es: Otras tarjetas, en: Other cards}
diff.label.zoom: {es: Zoom, en: Zoom}
diff.label.other_zooms: {es: Otros zooms, en: Other zooms}
diff.label.own: {es: Barra propia, en: A bar of its own}
diff.label.campaign_zoom: {es: Zoom de campaña, en: Campaign zoom}
diff.label.diagnosis: {es: El diagnóstico, en: The diagnosis}
diff.label.play: {es: Cómo se juega, en: How it plays}
diff.label.growth: {es: Sobre el techo, en: About the ceiling}
diff.label.note: {es: Nota, en: Note}
diff.label.acts_alone: {es: Actúa por su cuenta, en: Acts alone}
diff.label.shared: {es: En común, en: Shared}
diff.label.slow: {es: Lento, en: Slow}
diff.label.printed: {es: Cuenta impresa, en: As printed}
diff.label.armour: {es: Armadura, en: Armour}
diff.label.setting: {es: Ambientación, en: Setting}
diff.label.single_use: {es: Un solo uso, en: Single use}
diff.label.mode: {es: Modo, en: Mode}
diff.label.arcane_in_world: {es: Hay Arcano en el mundo, en: The world has Arcane}
diff.label.funded: {es: Financiado, en: Funded}
diff.label.base: {es: Base, en: Base}

diff.language.awaited: {es: "pendiente de traducir al {languages}", en: "awaiting translation into {languages}"}
diff.language.arrives: {es: "llega la traducción al {languages}", en: "the translation into {languages} arrives"}
diff.language.only:
  es: "solo cambia en {languages}; sigue igual en {others}"
  en: "changed only in {languages}, not in {others}"
diff.same-words:
  es: solo cambian los espacios o las comillas
  en: only spaces or quotation marks change

diff.page.size:
  es: "«{title}», {count} {count|palabra|palabras}"
  en: "“{title}”, {count} {count|word|words}"
diff.page.sections: {es: "Secciones: {sections}", en: "Sections: {sections}"}
diff.page.text: {es: Su texto, en: Its text}
diff.page.title: {es: Título, en: Title}
diff.section.opening: {es: Al principio, en: At the top}
diff.section.heading: {es: Encabezado, en: Heading}
diff.section.added: {es: "{section} (sección nueva)", en: "{section} (new section)"}
diff.section.removed: {es: "{section} (sección eliminada)", en: "{section} (section removed)"}
diff.section.moved: {es: "{section} (cambia de sitio en la página)", en: "{section} (moved within the page)"}
diff.section.brought: {es: "{section} (viene de {page})", en: "{section} (moved from {page})"}
diff.section.level:
  es: "{section} (nivel del encabezado: {before} → {after})"
  en: "{section} (heading level: {before} → {after})"

diff.cut.details:
  es: "Por falta de espacio, se omiten los detalles de {count} {count|cambio|cambios}."
  en: "For lack of room, the details of {count} {count|change|changes} are left out."
diff.cut.points:
  es: "No {count|cabe|caben} {count} más."
  en: "{count} more {count|is|are} left out."
diff.cut.where:
  es: El formato de texto de «rulebook diff» lo muestra todo.
  en: The text format of “rulebook diff” shows everything.
diff.cut.line: {es: línea recortada, en: line cut short}
