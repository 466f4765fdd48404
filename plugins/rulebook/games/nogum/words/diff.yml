diff.items-added: {es: Objetos nuevos, en: Items added}
diff.items-added.line: {es: "{name} ({id}), en {setting}: {price}", en: "{name} ({id}), in {setting}: {price}"}
diff.items-removed: {es: Objetos eliminados, en: Items removed}
diff.items-removed.line: {es: "{name} ({id}), de {setting}: {price}", en: "{name} ({id}), from {setting}: {price}"}
diff.items-renamed: {es: Objetos renombrados o trasladados, en: Items renamed or moved}
diff.items-renamed.line: {es: "{name}: {before} → {after}", en: "{name}: {before} → {after}"}
diff.items-repriced: {es: Objetos que cambian de precio, en: Items repriced}
diff.items-repriced.line: {es: "{name} ({id}): {before} → {price}", en: "{name} ({id}): {before} → {price}"}
diff.items-repriced.count:
  es: "{count} {count|objeto cambia|objetos cambian} de precio"
  en: "{count} {count|item|items} repriced"
diff.items-exceptions: {es: Excepciones nuevas, en: New exceptions}
diff.items-exceptions.line:
  es: "{name} ({id}): {price}, cuando las reglas dan {derived}"
  en: "{name} ({id}): {price}, where the rules give {derived}"
diff.items-lifted: {es: Excepciones retiradas, en: Exceptions lifted}
diff.items-lifted.line: {es: "{name} ({id}): {price}", en: "{name} ({id}): {price}"}
diff.items-edited: {es: Objetos retocados sin cambiar de precio, en: Items edited at the same price}
diff.items-edited.line: {es: "{name} ({id})", en: "{name} ({id})"}
diff.odds.attack:
  es: "El arma más grave contra quien se defiende ({tag}; {card}, sin bonos)"
  en: "The gravest weapon against a defender ({tag}; {card}, no bonuses)"
diff.odds.card: {es: "{card}, con {bonus:+}", en: "{card}, at {bonus:+}"}
