<benchmark><entries>
  <entry category="Mill" eid="Id1">
    <modifiedtripleset><mtriple>Old_Mill | location | Tavin</mtriple></modifiedtripleset>
    <lex lang="en">Old Mill stands in Tavin.</lex>
    <lex lang="de">Old Mill steht in Tavin.</lex>
  </entry>
  <entry category="Tower" eid="Id2">
    <modifiedtripleset><mtriple>Lune_Tower | keeper | Zoë_Ferry</mtriple></modifiedtripleset>
    <lex lang="en">Zoe Ferry looks after Lune Tower.</lex>
  </entry>
</entries></benchmark>
