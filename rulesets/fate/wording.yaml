# How people write their lists of stunts and NPCs.
wording:
  words:
    create_an_advantage: [create advantage, create advantages, advantage, caa]
    defend: [defense, defence]
  lists:
    stunts:
      called: [stunt]
      columns:
        used_to: {headings: [action]}
        circumstance: {headings: [when, only when, condition]}
        instead_of: {headings: [replaces, in place of]}
        cost:
          headings: [fate points]
          patterns:
            <cost> fate point | <cost> fate points | <cost> fp:
            a fate point: 1
            free: 0
        uses: {headings: [limit]}
        effect:
          patterns:
            <bonus> to <skill> | <bonus> <skill>:
            <bonus> to <used_to> with <skill> | <bonus> to <skill> to <used_to>:
            <bonus> when I use <skill> to <used_to>:
            use <skill> instead of <instead_of> | use <skill> in place of <instead_of>:
            use <skill> instead of <instead_of> to <used_to> | use <skill> in place of <instead_of> to <used_to>:
            <effect> when <circumstance>:
            ...: {unplayed: Write a bonus or a swap of skills. Anything else goes under Feat.}
    npc:
      called: [npc, monster, enemy]
      columns:
        stress_boxes: {headings: [stress]}
        consequence_slots: {headings: [consequences]}
        skill_list:
          headings: [skills]
          patterns:
            academics <academics> | <academics> academics:
            athletics <athletics> | <athletics> athletics:
            burglary <burglary> | <burglary> burglary:
            contacts <contacts> | <contacts> contacts:
            crafts <crafts> | <crafts> crafts:
            deceive <deceive> | <deceive> deceive:
            drive <drive> | <drive> drive:
            empathy <empathy> | <empathy> empathy:
            fight <fight> | <fight> fight:
            investigate <investigate> | <investigate> investigate:
            lore <lore> | <lore> lore:
            notice <notice> | <notice> notice:
            physique <physique> | <physique> physique:
            provoke <provoke> | <provoke> provoke:
            rapport <rapport> | <rapport> rapport:
            resources <resources> | <resources> resources:
            shoot <shoot> | <shoot> shoot:
            stealth <stealth> | <stealth> stealth:
            will <will> | <will> will:
            <skill_list> <skill_list> | <skill_list>; <skill_list>:
    aspects:
      columns:
        item:
          patterns:
            <name>:
    hidden_aspects:
      columns:
        item:
          patterns:
            <name>:
