<?xml version='1.0' encoding='UTF-8'?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt>
        <title>Mill</title>
      </titleStmt>
      <publicationStmt>
        <p>Exported from Crossline.</p>
      </publicationStmt>
      <sourceDesc>
        <listWit>
          <witness xml:id="A" n="A">
            <abbr type="siglum">A</abbr>
            <bibl>
              <textLang mainLang="en"/>
            </bibl>
          </witness>
          <witness xml:id="B" n="B">
            <abbr type="siglum">B</abbr>
            <bibl>
              <textLang mainLang="en"/>
            </bibl>
          </witness>
        </listWit>
      </sourceDesc>
    </fileDesc>
    <encodingDesc>
      <appInfo>
        <application ident="Crossline" version="0.1.0">
          <label>Crossline</label>
        </application>
      </appInfo>
      <editorialDecl>
        <segmentation n="sentence">
          <p>Unit: sentence.</p>
        </segmentation>
        <interpretation>
          <p>The type of a link is its origin: proposal (a program's, not reviewed), threshold (accepted unseen for its score), single or screen (confirmed by a person), imported (confirmed in another tool), derived (through a third version) or flagged (to be checked again, since its segments have changed). Its subtype says whether a person confirmed it, cert is its score, and ana its kind of change.</p>
        </interpretation>
      </editorialDecl>
    </encodingDesc>
  </teiHeader>
<text><group>
<text n="A" source="#A" xml:lang="en"><body xml:space="preserve"><p><s xml:id="A.1">The mill stood still.</s> <s xml:id="A.2">It rained.</s> <s xml:id="A.3">Nobody came.</s></p></body></text>
<text n="B" source="#B" xml:lang="en"><body xml:space="preserve"><p><s xml:id="B.1">Nobody came.</s> <s xml:id="B.2">The mill stood idle.</s></p></body></text>
</group></text><standOff>
  <interpGrp type="change">
    <interp xml:id="change.identical">identical</interp>
    <interp xml:id="change.spelling">spelling only</interp>
    <interp xml:id="change.reworded">reworded</interp>
    <interp xml:id="change.shortened">shortened</interp>
    <interp xml:id="change.expanded">expanded</interp>
    <interp xml:id="change.split">split</interp>
    <interp xml:id="change.merged">merged</interp>
    <interp xml:id="change.translated">translated</interp>
    <interp xml:id="change.moved">moved</interp>
  </interpGrp>
  <linkGrp xml:id="pair.1" type="alignment" domains="#A #B">
    <link xml:id="pair.1.1.2" target="#A.1 #B.2" type="single" subtype="confirmed" ana="#change.reworded"/>
    <link xml:id="pair.1.3.1" target="#A.3 #B.1" type="proposal" subtype="unconfirmed" cert="0.75" ana="#change.identical #change.moved"/>
  </linkGrp>
  <note type="label" target="#pair.1.1.2">style</note>
  <note type="note" target="#pair.1.1.2">See the letter</note>
  <note type="lacuna" n="a" target="#A.2" corresp="#pair.1"/>
</standOff>
</TEI>
