# How people write their lists of abilities and items.
wording:
  words:
    any_action: [action, actions, action roll, action rolls, any]
    gathering: [gather information, gather info, gathering information]
    resistance: [resist, resistance roll, resistance rolls]
    insight: [resistance with insight, resistance rolls with insight, insight resistance]
    prowess: [resistance with prowess, resistance rolls with prowess, prowess resistance]
    resolve: [resistance with resolve, resistance rolls with resolve, resolve resistance]
    protecting: [protect]
    engaging: [engagement, engagement roll, engagement rolls, the engagement roll]
    acquiring: [acquire asset, acquire an asset]
    projects: [project, long-term project, long-term projects]
    recovery: [recover, healing, treatment, healing treatment]
    reducing_heat: [reduce heat]
    crafting: [craft]
    indulging: [vice, indulge vice]
    serving_time: [incarceration, prison]
    score: [job, heist]
  lists:
    abilities:
      called: [ability, special ability]
      columns: &columns
        circumstance: {headings: [when, condition]}
        stress_cost: {headings: [stress]}
        bonus:
          headings: [bonuses]
          patterns:
            +<extra_dice>d to <dice_on> when <circumstance> | +<extra_dice>d to <dice_on>:
            +1 effect to <effect_on> when <circumstance> | +1 effect to <effect_on>:
            +1 result level to <result_on> when <circumstance> | +1 result level to <result_on>:
            <extra_dice>d to <dice_on> when <circumstance> | <extra_dice>d to <dice_on>:
            <extra_dice>d to <dice_on> rolls when <circumstance> | <extra_dice>d to <dice_on> rolls:
            take <extra_dice>d to <dice_on> when <circumstance> | take <extra_dice>d to <dice_on>:
            take <extra_dice>d to <dice_on> rolls when <circumstance> | take <extra_dice>d to <dice_on> rolls:
            you get <extra_dice>d to <dice_on> when <circumstance> | you get <extra_dice>d to <dice_on>:
            you get <extra_dice>d to <dice_on> rolls when <circumstance> | you get <extra_dice>d to <dice_on> rolls:
    crew_abilities:
      called: [crew ability]
      columns: *columns
    items:
      called: [item]
      columns: *columns
