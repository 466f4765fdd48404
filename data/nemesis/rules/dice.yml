sides: 10
most_dice: 10                       # 1.2
set_width: 2                        # 1.3: the fewest matching dice that make a set
simplicity: {low: 1, high: 3}       # 3.3
penalties: {extra_action: 1, unskilled: 1, long_range: 1}   # 3.4
time: {base: 5, least: 1}           # 4.1
automatic: {width: 1, height: 1}    # 4.3
