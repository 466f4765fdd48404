# An enemy's quick sheet (3). Its one good skill is `quick_sheet`, in character.yml.
others: 0                 # its bonus in every other skill
boxes: 3
