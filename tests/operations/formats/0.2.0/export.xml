<?xml version='1.0' encoding='UTF-8'?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt>
        <title>Über das Vorläufige</title>
      </titleStmt>
      <publicationStmt>
        <p>Exported from Crossline.</p>
      </publicationStmt>
      <sourceDesc>
        <listWit>
          <witness xml:id="D" n="D">
            <abbr type="siglum">D</abbr>
            <title>Druckfassung</title>
            <bibl>
              <textLang mainLang="de"/>
            </bibl>
          </witness>
          <witness xml:id="R" n="R">
            <abbr type="siglum">R</abbr>
            <title>Rundfunkfassung</title>
            <bibl>
              <textLang mainLang="de"/>
            </bibl>
          </witness>
        </listWit>
      </sourceDesc>
    </fileDesc>
    <encodingDesc>
      <appInfo>
        <application ident="Crossline" version="0.2.0">
          <label>Crossline</label>
        </application>
      </appInfo>
      <editorialDecl>
        <segmentation n="sentence">
          <p>Unit: sentence.</p>
        </segmentation>
        <interpretation>
          <p>The type of a link is its origin: proposal (a program's, not reviewed), threshold (accepted unseen for its score), single or screen (confirmed by a person), imported (confirmed in another tool), derived (through a third version) or flagged (to be checked again, since its segments have changed). Its subtype says whether a person confirmed it, cert is its score, and ana its kind of change.</p>
        <p>A span of the group word-links joins the word in target to the one in corresp. Its type is proposal (a program's, with its score in cert), or else a person made it. A span of the group word-decisions is what a person said of its words: link (they correspond), no-counterpart (the other version lacks them), unlinked (they have no link, which is no finding) or dismissed (what was found there is no finding). A word-finding follows from these, and has a span in each version. Its cert is high if a person said so.</p></interpretation>
      </editorialDecl>
    </encodingDesc>
  </teiHeader>
<text><group>
<text xml:id="text.D" n="D" source="#D" xml:lang="de"><body xml:space="preserve"><p><s xml:id="D.1">I. Über das Vorläufige</s></p>

<p><s xml:id="D.2"><anchor xml:id="D.at.24"/><w xml:id="D.w.1">Wer</w> <w xml:id="D.w.2">in</w> <anchor xml:id="D.at.31"/><w xml:id="D.w.3">diesen</w><anchor xml:id="D.at.37"/> <w xml:id="D.w.4">Jahren</w><anchor xml:id="D.at.44"/> <w xml:id="D.w.5">eine</w> <w xml:id="D.w.6">unserer</w> <w xml:id="D.w.7">Städte</w> <w xml:id="D.w.8">vom</w> <w xml:id="D.w.9">Fluß</w> <w xml:id="D.w.10">her</w> <w xml:id="D.w.11">betritt</w><pc xml:id="D.w.12">,</pc> <w xml:id="D.w.13">geht</w> <w xml:id="D.w.14">fast</w> <w xml:id="D.w.15">immer</w> <w xml:id="D.w.16">über</w> <w xml:id="D.w.17">eine</w> <w xml:id="D.w.18">Brücke</w><pc xml:id="D.w.19">,</pc> <w xml:id="D.w.20">die</w> <w xml:id="D.w.21">nicht</w> <w xml:id="D.w.22">bleiben</w> <w xml:id="D.w.23">soll</w><pc xml:id="D.w.24">.</pc></s> <s xml:id="D.3"><anchor xml:id="D.at.145"/><w xml:id="D.w.25">Sie</w> ist<anchor xml:id="D.at.152"/> <w xml:id="D.w.26">aus</w> <w xml:id="D.w.27">Balken</w> <w xml:id="D.w.28">und</w> <w xml:id="D.w.29">geborgten</w> <w xml:id="D.w.30">Trägern</w> <w xml:id="D.w.31">neben</w> <w xml:id="D.w.32">die</w> <w xml:id="D.w.33">Stümpfe</w> <w xml:id="D.w.34">der</w> <w xml:id="D.w.35">alten</w> <w xml:id="D.w.36">gesetzt</w> worden, <w xml:id="D.w.37">in</w> <w xml:id="D.w.38">wenigen</w> <w xml:id="D.w.39">Wochen</w> und von Leuten, <w xml:id="D.w.40">die</w> anderes gelernt hatten, und <w xml:id="D.w.41">an</w> <w xml:id="D.w.42">ihrer</w> <w xml:id="D.w.43">Auffahrt</w> <w xml:id="D.w.44">hängt</w> <w xml:id="D.w.45">ein</w> <w xml:id="D.w.46">Schild</w><pc xml:id="D.w.47">,</pc> <w xml:id="D.w.48">das</w> ihre <w xml:id="D.w.49">Benutzung</w> <pc xml:id="D.w.50">»</pc><w xml:id="D.w.51">bis</w> <w xml:id="D.w.52">auf</w> <w xml:id="D.w.53">weiteres</w><pc xml:id="D.w.54">«</pc> <w xml:id="D.w.55">gestattet</w><pc xml:id="D.w.56">.</pc></s> <s xml:id="D.4">Das Schild ist inzwischen zweimal neu gestrichen worden, ohne daß jemand daran etwas Komisches gefunden hätte.</s> <s xml:id="D.5">Kinder, die noch getragen wurden, als man die ersten Pfähle in den Grund schlug, laufen heute über die Bohlen zur Schule und wissen nicht, daß eine Brücke auch schweigen kann, wenn ein Wagen über sie fährt.</s> <s xml:id="D.6">Die Erwachsenen dagegen <w xml:id="D.w.57">sprechen</w> <anchor xml:id="D.at.732"/><w xml:id="D.w.58">von</w> ihr<anchor xml:id="D.at.739"/> <w xml:id="D.w.59">nur</w> <w xml:id="D.w.60">im</w> <w xml:id="D.w.61">Ton</w> <w xml:id="D.w.62">der</w> <w xml:id="D.w.63">Entschuldigung</w><pc xml:id="D.w.64">,</pc> <w xml:id="D.w.65">wie</w> <w xml:id="D.w.66">von</w> <w xml:id="D.w.67">einem</w> <w xml:id="D.w.68">armen</w> <w xml:id="D.w.69">Verwandten</w><pc xml:id="D.w.70">,</pc> den man aufgenommen hat<pc xml:id="D.w.71">,</pc> weil es sich nicht vermeiden ließ.</s> <s xml:id="D.7">Sie <w xml:id="D.w.72">zeigen</w> <w xml:id="D.w.73">dem</w> <w xml:id="D.w.74">Fremden</w> <w xml:id="D.w.75">lieber</w> die Stelle, an der die frühere stand, oder <w xml:id="D.w.76">die</w> <w xml:id="D.w.77">Zeichnung</w> <w xml:id="D.w.78">der</w> <w xml:id="D.w.79">künftigen</w><pc xml:id="D.w.80">,</pc> <w xml:id="D.w.81">die</w> <w xml:id="D.w.82">im</w> <w xml:id="D.w.83">Rathaus</w> <w xml:id="D.w.84">hinter</w> <w xml:id="D.w.85">Glas</w> <w xml:id="D.w.86">hängt</w><pc xml:id="D.w.87">.</pc></s> <s xml:id="D.8"><w xml:id="D.w.88">So</w> <w xml:id="D.w.89">gehen</w> <w xml:id="D.w.90">sie</w> <w xml:id="D.w.91">täglich</w> <w xml:id="D.w.92">zwischen</w> <w xml:id="D.w.93">einer</w> <w xml:id="D.w.94">Erinnerung</w> <w xml:id="D.w.95">und</w> <w xml:id="D.w.96">einem</w> <w xml:id="D.w.97">Entwurf</w> <w xml:id="D.w.98">über</w> <w xml:id="D.w.99">das</w> <w xml:id="D.w.100">Wasser</w> <w xml:id="D.w.101">und</w> <w xml:id="D.w.102">halten</w> <w xml:id="D.w.103">das</w> <w xml:id="D.w.104">einzige</w><pc xml:id="D.w.105">,</pc> <w xml:id="D.w.106">was</w> <w xml:id="D.w.107">sie</w> <w xml:id="D.w.108">wirklich</w> <w xml:id="D.w.109">trägt</w><pc xml:id="D.w.110">,</pc> <w xml:id="D.w.111">für</w> <w xml:id="D.w.112">nicht</w> <w xml:id="D.w.113">der</w> <w xml:id="D.w.114">Rede</w> <w xml:id="D.w.115">wert</w><pc xml:id="D.w.116">.</pc></s> <s xml:id="D.9">Von <w xml:id="D.w.117">dieser</w> <w xml:id="D.w.118">Undankbarkeit</w> soll hier die Rede sein, denn <w xml:id="D.w.119">ich</w> <w xml:id="D.w.120">glaube</w><pc xml:id="D.w.121">,</pc> daß <w xml:id="D.w.122">sich</w> <w xml:id="D.w.123">in</w> ihr <w xml:id="D.w.124">ein</w> <w xml:id="D.w.125">politischer</w> <w xml:id="D.w.126">Irrtum</w> <w xml:id="D.w.127">verbirgt</w><pc xml:id="D.w.128">,</pc> <w xml:id="D.w.129">der</w> <w xml:id="D.w.130">älter</w> <w xml:id="D.w.131">ist</w> <w xml:id="D.w.132">als</w> <w xml:id="D.w.133">unsere</w> <w xml:id="D.w.134">Trümmer</w> <w xml:id="D.w.135">und</w> an ihnen nicht unschuldig<pc xml:id="D.w.136">.</pc></s></p>

<p><s xml:id="D.10"><w xml:id="D.w.137">Der</w> <w xml:id="D.w.138">Irrtum</w> besteht in <w xml:id="D.w.139">der</w> <w xml:id="D.w.140">Meinung</w><pc xml:id="D.w.141">,</pc> <w xml:id="D.w.142">eine</w> <w xml:id="D.w.143">Sache</w> <w xml:id="D.w.144">sei</w> <w xml:id="D.w.145">um</w> <w xml:id="D.w.146">so</w> <w xml:id="D.w.147">wirklicher</w><pc xml:id="D.w.148">,</pc> <w xml:id="D.w.149">je</w> <w xml:id="D.w.150">weniger</w> <w xml:id="D.w.151">sich</w> <w xml:id="D.w.152">an</w> <w xml:id="D.w.153">ihr</w> <w xml:id="D.w.154">noch</w> <w xml:id="D.w.155">ändern</w> <w xml:id="D.w.156">läßt</w><pc xml:id="D.w.157">.</pc></s> <s xml:id="D.11"><w xml:id="D.w.158">Das</w> <w xml:id="D.w.159">19</w><pc xml:id="D.w.160">.</pc> <w xml:id="D.w.161">Jahrhundert</w><pc xml:id="D.w.162">,</pc> <w xml:id="D.w.163">das</w> doch mehr umgestürzt hat als jedes frühere, hing dieser Meinung <w xml:id="D.w.164">mit</w> <w xml:id="D.w.165">der</w> <w xml:id="D.w.166">ganzen</w> <w xml:id="D.w.167">Inbrunst</w> <w xml:id="D.w.168">des</w> <w xml:id="D.w.169">schlechten</w> <w xml:id="D.w.170">Gewissens</w> an<pc xml:id="D.w.171">.</pc></s> <s xml:id="D.12">Es <w xml:id="D.w.172">verkleidete</w> <w xml:id="D.w.173">seine</w> <w xml:id="D.w.174">Bahnhöfe</w> <w xml:id="D.w.175">als</w> <w xml:id="D.w.176">Kathedralen</w> <w xml:id="D.w.177">und</w> <w xml:id="D.w.178">seine</w> <w xml:id="D.w.179">Börsen</w> <w xml:id="D.w.180">als</w> <w xml:id="D.w.181">Tempel</w><pc xml:id="D.w.182">,</pc> <w xml:id="D.w.183">als</w> <w xml:id="D.w.184">müsse</w> das Flüchtigste, was Menschen je erfunden haben, <w xml:id="D.w.185">der</w> <w xml:id="D.w.186">Fahrplan</w> nämlich <w xml:id="D.w.187">und</w> <w xml:id="D.w.188">der</w> <w xml:id="D.w.189">Tageskurs</w>, wenigstens <w xml:id="D.w.190">in</w> <w xml:id="D.w.191">Granit</w> <w xml:id="D.w.192">wohnen</w><pc xml:id="D.w.193">.</pc></s> <s xml:id="D.13">Je rascher sich das Leben veränderte, desto dicker wurden die Mauern, hinter denen man es verwaltete.</s> <s xml:id="D.14"><w xml:id="D.w.194">Auch</w> <w xml:id="D.w.195">die</w> <w xml:id="D.w.196">Geschichte</w> <w xml:id="D.w.197">dachte</w> <w xml:id="D.w.198">man</w> <w xml:id="D.w.199">sich</w> damals <w xml:id="D.w.200">als</w> <w xml:id="D.w.201">einen</w> <w xml:id="D.w.202">Bau</w><pc xml:id="D.w.203">,</pc> dessen <w xml:id="D.w.204">Plan</w> feststand <w xml:id="D.w.205">und</w> an dem jedes Geschlecht nur sein Stockwerk aufzuführen hatte<pc xml:id="D.w.206">,</pc> ohne <w xml:id="D.w.207">nach</w> dem Ganzen zu fragen.</s> <s xml:id="D.15"><w xml:id="D.w.208">Für</w> <w xml:id="D.w.209">die</w> <w xml:id="D.w.210">Lebenden</w> <w xml:id="D.w.211">blieb</w> in diesem Bilde freilich <w xml:id="D.w.212">nur</w> <w xml:id="D.w.213">die</w> <w xml:id="D.w.214">Rolle</w> <w xml:id="D.w.215">des</w> <w xml:id="D.w.216">Gerüsts</w><pc xml:id="D.w.217">,</pc> <w xml:id="D.w.218">das</w> <w xml:id="D.w.219">man</w> <w xml:id="D.w.220">abschlägt</w><pc xml:id="D.w.221">,</pc> <w xml:id="D.w.222">wenn</w> <w xml:id="D.w.223">das</w> <w xml:id="D.w.224">Haus</w> <w xml:id="D.w.225">fertig</w> <w xml:id="D.w.226">ist</w><pc xml:id="D.w.227">.</pc></s> <s xml:id="D.16">Es ist merkwürdig, wie selten bemerkt wurde, daß die Verehrung des Endgültigen auf diese Weise gerade den Menschen zu etwas Vorläufigem macht.</s> <s xml:id="D.17"><w xml:id="D.w.228">Wo</w> <w xml:id="D.w.229">die</w> <w xml:id="D.w.230">Einrichtungen</w> <w xml:id="D.w.231">ewig</w> <w xml:id="D.w.232">sein</w> <w xml:id="D.w.233">sollen</w><pc xml:id="D.w.234">,</pc> müssen ihre Bewohner sich damit abfinden, <w xml:id="D.w.235">ersetzbar</w> zu sein<pc xml:id="D.w.236">.</pc></s></p>

<p><s xml:id="D.18"><w xml:id="D.w.237">Wir</w> <w xml:id="D.w.238">haben</w> <w xml:id="D.w.239">erlebt</w><pc xml:id="D.w.240">,</pc> <w xml:id="D.w.241">wohin</w> <w xml:id="D.w.242">dieser</w> <w xml:id="D.w.243">Gedanke</w> <w xml:id="D.w.244">führt</w><pc xml:id="D.w.245">,</pc> <w xml:id="D.w.246">wenn</w> <w xml:id="D.w.247">er</w> <w xml:id="D.w.248">aus</w> <w xml:id="D.w.249">den</w> <w xml:id="D.w.250">Büchern</w> <w xml:id="D.w.251">auf</w> <w xml:id="D.w.252">die</w> <w xml:id="D.w.253">Straße</w> <w xml:id="D.w.254">tritt</w><pc xml:id="D.w.255">.</pc></s> <s xml:id="D.19"><w xml:id="D.w.256">Die</w> Herrschaft, die hinter uns liegt, <w xml:id="D.w.257">rechnete</w> <w xml:id="D.w.258">in</w> <w xml:id="D.w.259">Jahrtausenden</w> <w xml:id="D.w.260">und</w> <w xml:id="D.w.261">konnte</w> <w xml:id="D.w.262">keinen</w> <w xml:id="D.w.263">Tag</w> <w xml:id="D.w.264">lang</w> <w xml:id="D.w.265">ertragen</w><pc xml:id="D.w.266">,</pc> <w xml:id="D.w.267">daß</w> <w xml:id="D.w.268">man</w> <w xml:id="D.w.269">ihr</w> <w xml:id="D.w.270">widersprach</w><pc xml:id="D.w.271">.</pc></s> <s xml:id="D.20"><w xml:id="D.w.272">Sie</w> <w xml:id="D.w.273">nannte</w> <w xml:id="D.w.274">jeden</w> <w xml:id="D.w.275">ihrer</w> <w xml:id="D.w.276">Entschlüsse</w> <w xml:id="D.w.277">unabänderlich</w><pc xml:id="D.w.278">,</pc> und <w xml:id="D.w.279">weil</w> <w xml:id="D.w.280">die</w> <w xml:id="D.w.281">Wirklichkeit</w> <w xml:id="D.w.282">sich</w> <w xml:id="D.w.283">nicht</w> <w xml:id="D.w.284">daran</w> <w xml:id="D.w.285">hielt</w><pc xml:id="D.w.286">,</pc> <w xml:id="D.w.287">mußte</w> <w xml:id="D.w.288">sie</w> <w xml:id="D.w.289">immer</w> <w xml:id="D.w.290">größere</w> <w xml:id="D.w.291">Teile</w> <w xml:id="D.w.292">der</w> <w xml:id="D.w.293">Wirklichkeit</w> <w xml:id="D.w.294">beseitigen</w><pc xml:id="D.w.295">,</pc> <w xml:id="D.w.296">um</w> <w xml:id="D.w.297">recht</w> <w xml:id="D.w.298">zu</w> <w xml:id="D.w.299">behalten</w><pc xml:id="D.w.300">.</pc></s> <s xml:id="D.21">Denn wer sich nicht irren darf, dem bleibt nichts übrig, als die Zeugen seines Irrtums zu verfolgen.</s> <s xml:id="D.22"><w xml:id="D.w.301">Von</w> <w xml:id="D.w.302">allem</w><pc xml:id="D.w.303">,</pc> <w xml:id="D.w.304">was</w> <w xml:id="D.w.305">sie</w> <w xml:id="D.w.306">für</w> <w xml:id="D.w.307">die</w> <w xml:id="D.w.308">Ewigkeit</w> <w xml:id="D.w.309">bestimmt</w> <w xml:id="D.w.310">hatte</w><pc xml:id="D.w.311">,</pc> <w xml:id="D.w.312">ist</w> <w xml:id="D.w.313">nichts</w> <w xml:id="D.w.314">geblieben</w><pc xml:id="D.w.315">;</pc> <w xml:id="D.w.316">unwiderruflich</w> <w xml:id="D.w.317">ist</w> <w xml:id="D.w.318">allein</w><pc xml:id="D.w.319">,</pc> <w xml:id="D.w.320">was</w> <w xml:id="D.w.321">sie</w> <w xml:id="D.w.322">den</w> <w xml:id="D.w.323">Menschen</w> <w xml:id="D.w.324">angetan</w> <w xml:id="D.w.325">hat</w><pc xml:id="D.w.326">.</pc></s> <s xml:id="D.23"><w xml:id="D.w.327">Das</w> sollte uns für immer darüber belehrt haben, daß das <w xml:id="D.w.328">einzig</w> <w xml:id="D.w.329">Endgültige</w><pc xml:id="D.w.330">,</pc> <w xml:id="D.w.331">das</w> <w xml:id="D.w.332">in</w> <w xml:id="D.w.333">unserer</w> <w xml:id="D.w.334">Macht</w> <w xml:id="D.w.335">steht</w><pc xml:id="D.w.336">,</pc> <w xml:id="D.w.337">die</w> <w xml:id="D.w.338">Zerstörung</w> <w xml:id="D.w.339">ist</w><pc xml:id="D.w.340">.</pc></s> <s xml:id="D.24">Einen Baum zu fällen genügt ein Nachmittag, und es bedarf danach keiner weiteren Sorge, damit er gefällt bleibt.</s> <s xml:id="D.25"><w xml:id="D.w.341">Alles</w> dagegen<pc xml:id="D.w.342">,</pc> <w xml:id="D.w.343">was</w> <w xml:id="D.w.344">lebt</w> <w xml:id="D.w.345">oder</w> <w xml:id="D.w.346">dem</w> <w xml:id="D.w.347">Leben</w> <w xml:id="D.w.348">dient</w><pc xml:id="D.w.349">,</pc> <w xml:id="D.w.350">muß</w> <w xml:id="D.w.351">morgen</w> <w xml:id="D.w.352">noch</w> <w xml:id="D.w.353">einmal</w> <w xml:id="D.w.354">getan</w> <w xml:id="D.w.355">werden</w><pc xml:id="D.w.356">.</pc></s></p>

<p><s xml:id="D.26"><w xml:id="D.w.357">Die</w> <w xml:id="D.w.358">Römer</w><pc xml:id="D.w.359">,</pc> <w xml:id="D.w.360">denen</w> <w xml:id="D.w.361">niemand</w> <w xml:id="D.w.362">Mangel</w> <w xml:id="D.w.363">an</w> <w xml:id="D.w.364">Sinn</w> <w xml:id="D.w.365">für</w> <w xml:id="D.w.366">Dauer</w> <w xml:id="D.w.367">nachsagen</w> <w xml:id="D.w.368">wird</w><pc xml:id="D.w.369">,</pc> scheinen davon etwas gewußt zu <w xml:id="D.w.370">haben</w><pc xml:id="D.w.371">.</pc></s> <s xml:id="D.27"><w xml:id="D.w.372">Ihre</w> <w xml:id="D.w.373">älteste</w> <w xml:id="D.w.374">Brücke</w> <w xml:id="D.w.375">über</w> <w xml:id="D.w.376">den</w> <w xml:id="D.w.377">Tiber</w> <w xml:id="D.w.378">war</w> <w xml:id="D.w.379">aus</w> <w xml:id="D.w.380">Holz</w><pc xml:id="D.w.381">,</pc> <w xml:id="D.w.382">und</w> <w xml:id="D.w.383">ein</w> frommes Herkommen verbot, auch nur <w xml:id="D.w.384">einen</w> <w xml:id="D.w.385">eisernen</w> <w xml:id="D.w.386">Nagel</w> <w xml:id="D.w.387">in</w> <w xml:id="D.w.388">sie</w> zu <w xml:id="D.w.389">schlagen</w><pc xml:id="D.w.390">.</pc></s> <s xml:id="D.28"><w xml:id="D.w.391">Man</w> konnte <w xml:id="D.w.392">sie</w> <w xml:id="D.w.393">auseinandernehmen</w>, wenn <w xml:id="D.w.394">der</w> <w xml:id="D.w.395">Feind</w> <w xml:id="D.w.396">am</w> <w xml:id="D.w.397">anderen</w> <w xml:id="D.w.398">Ufer</w> <w xml:id="D.w.399">stand</w><pc xml:id="D.w.400">,</pc> und <w xml:id="D.w.401">man</w> mußte <w xml:id="D.w.402">sie</w> <w xml:id="D.w.403">wieder</w> <w xml:id="D.w.404">zusammensetzen</w><pc xml:id="D.w.405">,</pc> sooft <w xml:id="D.w.406">das</w> <w xml:id="D.w.407">Hochwasser</w> <w xml:id="D.w.408">sie</w> <w xml:id="D.w.409">fortgerissen</w> <w xml:id="D.w.410">hatte</w><pc xml:id="D.w.411">.</pc></s> <s xml:id="D.29">Als die Stadt längst steinerne Bögen zu wölben verstand, hielt sie an diesem unbequemen Steg fest und überließ die Sorge für ihn ihren Priestern.</s> <s xml:id="D.30"><w xml:id="D.w.412">Nach</w> <w xml:id="D.w.413">einigen</w> <w xml:id="D.w.414">Jahrhunderten</w> <w xml:id="D.w.415">war</w> <w xml:id="D.w.416">gewiß</w> <w xml:id="D.w.417">kein</w> <w xml:id="D.w.418">Span</w> <w xml:id="D.w.419">mehr</w> <w xml:id="D.w.420">von</w> <w xml:id="D.w.421">dem</w> <w xml:id="D.w.422">ersten</w> <w xml:id="D.w.423">Bau</w> <w xml:id="D.w.424">übrig</w><pc xml:id="D.w.425">,</pc> <w xml:id="D.w.426">und</w> <w xml:id="D.w.427">doch</w> zweifelte niemand daran<pc xml:id="D.w.428">,</pc> daß <w xml:id="D.w.429">es</w> <w xml:id="D.w.430">dieselbe</w> <w xml:id="D.w.431">Brücke</w> sei.</s> <s xml:id="D.31"><w xml:id="D.w.432">Was</w> <w xml:id="D.w.433">an</w> <w xml:id="D.w.434">ihr</w> <w xml:id="D.w.435">dauerte</w><pc xml:id="D.w.436">,</pc> <w xml:id="D.w.437">war</w> <w xml:id="D.w.438">nicht</w> <w xml:id="D.w.439">das</w> <w xml:id="D.w.440">Holz</w><pc xml:id="D.w.441">,</pc> <w xml:id="D.w.442">sondern</w> <w xml:id="D.w.443">der</w> <w xml:id="D.w.444">Entschluß</w><pc xml:id="D.w.445">,</pc> <w xml:id="D.w.446">sie</w> <w xml:id="D.w.447">nicht</w> <w xml:id="D.w.448">verfallen</w> <w xml:id="D.w.449">zu</w> <w xml:id="D.w.450">lassen</w><pc xml:id="D.w.451">.</pc></s> <s xml:id="D.32"><w xml:id="D.w.452">Es</w> <w xml:id="D.w.453">gibt</w> <w xml:id="D.w.454">demnach</w> <w xml:id="D.w.455">zwei</w> <w xml:id="D.w.456">Arten</w> <w xml:id="D.w.457">der</w> <w xml:id="D.w.458">Dauer</w>, <w xml:id="D.w.459">die</w> <w xml:id="D.w.460">des</w> <w xml:id="D.w.461">Steins</w><pc xml:id="D.w.462">,</pc> <w xml:id="D.w.463">der</w> <w xml:id="D.w.464">uns</w> <w xml:id="D.w.465">nicht</w> <w xml:id="D.w.466">braucht</w>, und <w xml:id="D.w.467">die</w> <w xml:id="D.w.468">des</w> <w xml:id="D.w.469">Herdfeuers</w><pc xml:id="D.w.470">,</pc> <w xml:id="D.w.471">das</w> <w xml:id="D.w.472">ausgeht</w><pc xml:id="D.w.473">,</pc> <w xml:id="D.w.474">wenn</w> <w xml:id="D.w.475">eine</w> <w xml:id="D.w.476">einzige</w> <w xml:id="D.w.477">Nacht</w> <w xml:id="D.w.478">lang</w> <w xml:id="D.w.479">niemand</w> <w xml:id="D.w.480">aufsteht</w><pc xml:id="D.w.481">.</pc></s> <s xml:id="D.33"><w xml:id="D.w.482">Alle</w> <w xml:id="D.w.483">politischen</w> <w xml:id="D.w.484">Dinge</w>, d. h. alle, die nur zwischen Menschen und durch ihre Zustimmung bestehen, <w xml:id="D.w.485">sind</w> <w xml:id="D.w.486">von</w> <w xml:id="D.w.487">der</w> <w xml:id="D.w.488">zweiten</w> <w xml:id="D.w.489">Art</w><pc xml:id="D.w.490">.</pc></s></p>

<p><s xml:id="D.34">Auch die neuere Philosophie hat, was sie gern vergißt, in einer Notwohnung begonnen.</s> <s xml:id="D.35">Als Descartes sich vornahm, das Haus seiner Meinungen bis auf den Grund abzutragen, fiel ihm ein, daß man während des Umbaus irgendwo schlafen muß.</s> <s xml:id="D.36">Er zimmerte sich also aus drei oder vier Grundsätzen eine Moral auf Zeit, die ihm dienen sollte, bis die wahre und bewiesene fertig wäre.</s> <s xml:id="D.37">Sie riet ihm z. B., den Gesetzen seines Landes zu folgen, die gemäßigten Ansichten den äußersten vorzuziehen und, einmal im Walde verirrt, wenigstens geradeaus zu gehen.</s> <s xml:id="D.38">Die endgültige Moral hat er bekanntlich nie geschrieben, und man pflegt das als eine Lücke seines Systems zu beklagen.</s> <s xml:id="D.39">Mir scheint eher, daß er mit der vorläufigen schon die einzige gefunden hatte, die für Menschen zu haben ist.</s> <s xml:id="D.40">Denn das Denken kann warten, bis es seiner Sache sicher ist, das Handeln aber kommt immer zu früh und muß mit dem auskommen, was man am Dienstag weiß, auch wenn man am Mittwoch klüger sein wird.</s> <s xml:id="D.41">Wer erst gerecht sein will, nachdem die Gerechtigkeit definiert ist, hat sich für die Zwischenzeit, also für sein ganzes Leben, vom Anstand beurlaubt.</s></p>

<p><s xml:id="D.42">Nun höre ich den Einwand, und er kommt von denen, die das größte Recht haben, gehört zu werden.</s> <s xml:id="D.43"><w xml:id="D.w.491">Wer</w> <w xml:id="D.w.492">seit</w> <w xml:id="D.w.493">Jahren</w> <w xml:id="D.w.494">in</w> <w xml:id="D.w.495">einer</w> <w xml:id="D.w.496">Baracke</w> <w xml:id="D.w.497">wohnt</w> <w xml:id="D.w.498">und</w> <w xml:id="D.w.499">seine</w> <w xml:id="D.w.500">Papiere</w> <w xml:id="D.w.501">alle</w> <w xml:id="D.w.502">drei</w> <w xml:id="D.w.503">Monate</w> <w xml:id="D.w.504">verlängern</w> <w xml:id="D.w.505">lassen</w> <w xml:id="D.w.506">muß</w><pc xml:id="D.w.507">,</pc> <w xml:id="D.w.508">wird</w> <w xml:id="D.w.509">für</w> <w xml:id="D.w.510">ein</w> <w xml:id="D.w.511">Lob</w> <w xml:id="D.w.512">des</w> <w xml:id="D.w.513">Vorläufigen</w> <w xml:id="D.w.514">wenig</w> <w xml:id="D.w.515">Geduld</w> aufbringen<pc xml:id="D.w.516">.</pc></s> <s xml:id="D.44"><w xml:id="D.w.517">Er</w> <w xml:id="D.w.518">pflanzt</w> <w xml:id="D.w.519">keinen</w> <w xml:id="D.w.520">Baum</w><pc xml:id="D.w.521">,</pc> <w xml:id="D.w.522">er</w> <w xml:id="D.w.523">kauft</w> <w xml:id="D.w.524">keinen</w> <w xml:id="D.w.525">Schrank</w>, und er zögert, seinem Kind die Sprache des Landes beizubringen, weil er nicht weiß, ob es die richtige sein wird<pc xml:id="D.w.526">.</pc></s> <s xml:id="D.45"><w xml:id="D.w.527">Für</w> <w xml:id="D.w.528">ihn</w> <w xml:id="D.w.529">ist</w> <w xml:id="D.w.530">das</w> <pc xml:id="D.w.531">»</pc><w xml:id="D.w.532">bis</w> <w xml:id="D.w.533">auf</w> <w xml:id="D.w.534">weiteres</w><pc xml:id="D.w.535">«</pc> <w xml:id="D.w.536">keine</w> <w xml:id="D.w.537">Weisheit</w><pc xml:id="D.w.538">,</pc> <w xml:id="D.w.539">sondern</w> <w xml:id="D.w.540">die</w> <w xml:id="D.w.541">Formel</w><pc xml:id="D.w.542">,</pc> <w xml:id="D.w.543">mit</w> <w xml:id="D.w.544">der</w> <w xml:id="D.w.545">ein</w> <w xml:id="D.w.546">Amt</w> <w xml:id="D.w.547">über</w> <w xml:id="D.w.548">sein</w> <w xml:id="D.w.549">Leben</w> <w xml:id="D.w.550">verfügt</w>, ohne sich zu etwas zu verpflichten<pc xml:id="D.w.551">.</pc></s> <s xml:id="D.46">Auch wissen wir, daß die Willkür sich mit Vorliebe als Übergang ausgibt und daß nichts so zäh ist wie eine Notverordnung, deren Not vergessen wurde.</s> <s xml:id="D.47"><w xml:id="D.w.552">Der</w> <w xml:id="D.w.553">Einwand</w> <w xml:id="D.w.554">ist</w> <w xml:id="D.w.555">richtig</w><pc xml:id="D.w.556">,</pc> <w xml:id="D.w.557">und</w> <w xml:id="D.w.558">er</w> <w xml:id="D.w.559">zwingt</w> <w xml:id="D.w.560">zu</w> <w xml:id="D.w.561">einer</w> <w xml:id="D.w.562">Unterscheidung</w>, ohne die alles Gesagte eine Frivolität wäre<pc xml:id="D.w.563">.</pc></s> <s xml:id="D.48"><w xml:id="D.w.564">Es</w> kommt darauf an, <w xml:id="D.w.565">wer</w> <w xml:id="D.w.566">das</w> <w xml:id="D.w.567">Weitere</w> <w xml:id="D.w.568">bestimmt</w>: ob <w xml:id="D.w.569">diejenigen</w><pc xml:id="D.w.570">,</pc> <w xml:id="D.w.571">die</w> <w xml:id="D.w.572">in</w> <w xml:id="D.w.573">dem</w> <w xml:id="D.w.574">Provisorium</w> <w xml:id="D.w.575">leben</w><pc xml:id="D.w.576">,</pc> <w xml:id="D.w.577">oder</w> <w xml:id="D.w.578">andere</w><pc xml:id="D.w.579">,</pc> <w xml:id="D.w.580">die</w> <w xml:id="D.w.581">es</w> <w xml:id="D.w.582">über</w> <w xml:id="D.w.583">sie</w> <w xml:id="D.w.584">verhängt</w> <w xml:id="D.w.585">haben</w><pc xml:id="D.w.586">.</pc></s> <s xml:id="D.49"><w xml:id="D.w.587">Die</w> <w xml:id="D.w.588">Einrichtungen</w> <w xml:id="D.w.589">dürfen</w> <w xml:id="D.w.590">nur</w> <w xml:id="D.w.591">deshalb</w> <w xml:id="D.w.592">widerruflich</w> <w xml:id="D.w.593">sein</w><pc xml:id="D.w.594">,</pc> <w xml:id="D.w.595">weil</w> <w xml:id="D.w.596">das</w> <w xml:id="D.w.597">Recht</w> <w xml:id="D.w.598">jedes</w> <w xml:id="D.w.599">einzelnen</w><pc xml:id="D.w.600">,</pc> <w xml:id="D.w.601">dazusein</w> <w xml:id="D.w.602">und</w> <w xml:id="D.w.603">mitzureden</w><pc xml:id="D.w.604">,</pc> es nicht <w xml:id="D.w.605">ist</w><pc xml:id="D.w.606">.</pc></s></p>

<p><s xml:id="D.50"><w xml:id="D.w.607">Daß</w> Menschen <w xml:id="D.w.608">es</w> <w xml:id="D.w.609">in</w> <w xml:id="D.w.610">einer</w> so <w xml:id="D.w.611">unfertigen</w> <w xml:id="D.w.612">Welt</w> <w xml:id="D.w.613">überhaupt</w> <w xml:id="D.w.614">aushalten</w><pc xml:id="D.w.615">,</pc> <w xml:id="D.w.616">verdanken</w> sie einer <w xml:id="D.w.617">Fähigkeit</w><pc xml:id="D.w.618">,</pc> die älter ist als alle Staaten, nämlich <w xml:id="D.w.619">der</w>, ihr <w xml:id="D.w.620">Wort</w> <w xml:id="D.w.621">zu</w> <w xml:id="D.w.622">geben</w><pc xml:id="D.w.623">.</pc></s> <s xml:id="D.51"><w xml:id="D.w.624">Ein</w> <w xml:id="D.w.625">gegebenes</w> <w xml:id="D.w.626">Wort</w> <w xml:id="D.w.627">sagt</w> <w xml:id="D.w.628">nichts</w> darüber <w xml:id="D.w.629">voraus</w><pc xml:id="D.w.630">,</pc> <w xml:id="D.w.631">wie</w> <w xml:id="D.w.632">die</w> <w xml:id="D.w.633">Dinge</w> <w xml:id="D.w.634">kommen</w> <w xml:id="D.w.635">werden</w><pc xml:id="D.w.636">;</pc> <w xml:id="D.w.637">es</w> <w xml:id="D.w.638">sagt</w> <w xml:id="D.w.639">nur</w><pc xml:id="D.w.640">,</pc> <w xml:id="D.w.641">wo</w> <w xml:id="D.w.642">ich</w> <w xml:id="D.w.643">zu</w> <w xml:id="D.w.644">finden</w> <w xml:id="D.w.645">sein</w> <w xml:id="D.w.646">werde</w><pc xml:id="D.w.647">,</pc> <w xml:id="D.w.648">wenn</w> <w xml:id="D.w.649">sie</w> <w xml:id="D.w.650">anders</w> <w xml:id="D.w.651">kommen</w><pc xml:id="D.w.652">.</pc></s> <s xml:id="D.52">Wäre die Zukunft bekannt, so brauchte niemand etwas zu versprechen, und ein Kalender täte denselben Dienst.</s> <s xml:id="D.53"><w xml:id="D.w.653">Die</w> <w xml:id="D.w.654">Treue</w> <w xml:id="D.w.655">ist</w> <w xml:id="D.w.656">darum</w> <w xml:id="D.w.657">nicht</w> <w xml:id="D.w.658">das</w> <w xml:id="D.w.659">Gegenteil</w> <w xml:id="D.w.660">des</w> <w xml:id="D.w.661">Vorläufigen</w><pc xml:id="D.w.662">,</pc> <w xml:id="D.w.663">sondern</w> die <w xml:id="D.w.664">Tugend</w>, die allein in ihm gedeihen kann<pc xml:id="D.w.665">.</pc></s> <s xml:id="D.54">Man sieht es an jeder langen Ehe und jeder alten Freundschaft, in denen von den ursprünglichen Gründen oft kein einziger mehr gilt und die doch bestehen, weil immer rechtzeitig neue gefunden wurden.</s> <s xml:id="D.55"><w xml:id="D.w.666">Wer</w> <w xml:id="D.w.667">dagegen</w> <w xml:id="D.w.668">erklärt</w><pc xml:id="D.w.669">,</pc> <w xml:id="D.w.670">er</w> <w xml:id="D.w.671">habe</w> <w xml:id="D.w.672">seine</w> <w xml:id="D.w.673">Ansichten</w> <w xml:id="D.w.674">in</w> <w xml:id="D.w.675">dreißig</w> <w xml:id="D.w.676">Jahren</w> <w xml:id="D.w.677">nicht</w> <w xml:id="D.w.678">geändert</w><pc xml:id="D.w.679">,</pc> <w xml:id="D.w.680">teilt</w> uns im Grunde <w xml:id="D.w.681">nur</w> <w xml:id="D.w.682">mit</w><pc xml:id="D.w.683">,</pc> <w xml:id="D.w.684">daß</w> <w xml:id="D.w.685">er</w> <w xml:id="D.w.686">seit</w> <w xml:id="D.w.687">dreißig</w> <w xml:id="D.w.688">Jahren</w> <w xml:id="D.w.689">niemandem</w> <w xml:id="D.w.690">zugehört</w> <w xml:id="D.w.691">hat</w><pc xml:id="D.w.692">.</pc></s> <s xml:id="D.56"><w xml:id="D.w.693">Wir</w> <w xml:id="D.w.694">nennen</w> <w xml:id="D.w.695">das</w> <w xml:id="D.w.696">Charakter</w> <w xml:id="D.w.697">und</w> <w xml:id="D.w.698">sollten</w> <w xml:id="D.w.699">es</w> <w xml:id="D.w.700">Schwerhörigkeit</w> <w xml:id="D.w.701">nennen</w><pc xml:id="D.w.702">.</pc></s> <s xml:id="D.57"><w xml:id="D.w.703">Verläßlich</w> <w xml:id="D.w.704">ist</w> nicht<pc xml:id="D.w.705">,</pc> <w xml:id="D.w.706">wer</w> <w xml:id="D.w.707">sich</w> niemals <w xml:id="D.w.708">berichtigt</w>, sondern wer es <w xml:id="D.w.709">offen</w> tut <w xml:id="D.w.710">und</w> <w xml:id="D.w.711">für</w> <w xml:id="D.w.712">die</w> <w xml:id="D.w.713">Folgen</w> <w xml:id="D.w.714">seiner</w> <w xml:id="D.w.715">früheren</w> <w xml:id="D.w.716">Meinung</w> <w xml:id="D.w.717">aufkommt</w><pc xml:id="D.w.718">.</pc></s></p>

<p><s xml:id="D.58"><w xml:id="D.w.719">Am</w> <w xml:id="D.w.720">23</w><pc xml:id="D.w.721">.</pc> <w xml:id="D.w.722">Mai</w> <w xml:id="D.w.723">1949</w> <w xml:id="D.w.724">ist</w> <w xml:id="D.w.725">bei</w> <w xml:id="D.w.726">uns</w> <w xml:id="D.w.727">eine</w> <w xml:id="D.w.728">Verfassung</w> <w xml:id="D.w.729">verkündet</w> <w xml:id="D.w.730">worden</w><pc xml:id="D.w.731">,</pc> <w xml:id="D.w.732">die</w> <w xml:id="D.w.733">nicht</w> <w xml:id="D.w.734">einmal</w> <w xml:id="D.w.735">so</w> <w xml:id="D.w.736">heißen</w> <w xml:id="D.w.737">wollte</w> und die <w xml:id="D.w.738">in</w> <w xml:id="D.w.739">ihrem</w> <w xml:id="D.w.740">ersten</w> <w xml:id="D.w.741">Satz</w> <w xml:id="D.w.742">erklärt</w><pc xml:id="D.w.743">,</pc> <w xml:id="D.w.744">sie</w> <w xml:id="D.w.745">gelte</w> <w xml:id="D.w.746">für</w> <w xml:id="D.w.747">eine</w> <w xml:id="D.w.748">Übergangszeit</w><pc xml:id="D.w.749">.</pc></s> <s xml:id="D.59">Man hat <w xml:id="D.w.750">darin</w> <w xml:id="D.w.751">einen</w> <w xml:id="D.w.752">Geburtsfehler</w> gesehen <w xml:id="D.w.753">und</w> <w xml:id="D.w.754">gefragt</w><pc xml:id="D.w.755">,</pc> <w xml:id="D.w.756">wie</w> <w xml:id="D.w.757">ein</w> <w xml:id="D.w.758">Volk</w> <w xml:id="D.w.759">ein</w> <w xml:id="D.w.760">Gesetz</w> <w xml:id="D.w.761">lieben</w> <w xml:id="D.w.762">solle</w><pc xml:id="D.w.763">,</pc> <w xml:id="D.w.764">das</w> <w xml:id="D.w.765">sich</w> <w xml:id="D.w.766">selbst</w> <w xml:id="D.w.767">nur</w> <w xml:id="D.w.768">als</w> <w xml:id="D.w.769">Platzhalter</w> <w xml:id="D.w.770">vorstellt</w><pc xml:id="D.w.771">.</pc></s> <s xml:id="D.60"><w xml:id="D.w.772">Ich</w> <w xml:id="D.w.773">bin</w> <w xml:id="D.w.774">nicht</w> <w xml:id="D.w.775">sicher</w><pc xml:id="D.w.776">,</pc> <w xml:id="D.w.777">daß</w> <w xml:id="D.w.778">Gesetze</w> <w xml:id="D.w.779">geliebt</w> <w xml:id="D.w.780">werden</w> <w xml:id="D.w.781">müssen</w>; <w xml:id="D.w.782">es</w> <w xml:id="D.w.783">wäre</w> <w xml:id="D.w.784">schon</w> <w xml:id="D.w.785">viel</w><pc xml:id="D.w.786">,</pc> <w xml:id="D.w.787">wenn</w> <w xml:id="D.w.788">sie</w> <w xml:id="D.w.789">benutzt</w> <w xml:id="D.w.790">würden</w><pc xml:id="D.w.791">.</pc></s> <s xml:id="D.61">Jefferson hat einmal ausgerechnet, daß jede Verfassung nach neunzehn Jahren erlöschen müßte, weil die Erde den Lebenden gehöre und die Toten kein Recht hätten, sie zu binden.</s> <s xml:id="D.62">Als Vorschrift ist das unbrauchbar, aber es beschreibt genau, was ohnehin geschieht, denn <w xml:id="D.w.792">jede</w> <w xml:id="D.w.793">Generation</w> <w xml:id="D.w.794">nimmt</w> <w xml:id="D.w.795">die</w> <w xml:id="D.w.796">Ordnung</w><pc xml:id="D.w.797">,</pc> <w xml:id="D.w.798">die</w> <w xml:id="D.w.799">sie</w> <w xml:id="D.w.800">vorfindet</w><pc xml:id="D.w.801">,</pc> <w xml:id="D.w.802">entweder</w> <w xml:id="D.w.803">von</w> <w xml:id="D.w.804">neuem</w> <w xml:id="D.w.805">an</w> <w xml:id="D.w.806">oder</w> <w xml:id="D.w.807">läßt</w> <w xml:id="D.w.808">sie</w> <w xml:id="D.w.809">bei</w> <w xml:id="D.w.810">unverändertem</w> <w xml:id="D.w.811">Wortlaut</w> <w xml:id="D.w.812">sterben</w><pc xml:id="D.w.813">.</pc></s> <s xml:id="D.63"><w xml:id="D.w.814">Die</w> <w xml:id="D.w.815">Demokratie</w> ist die einzige Staatsform, die <w xml:id="D.w.816">aus</w> <w xml:id="D.w.817">dieser</w> <w xml:id="D.w.818">Verlegenheit</w> <w xml:id="D.w.819">ein</w> <w xml:id="D.w.820">Verfahren</w> <w xml:id="D.w.821">gemacht</w> <w xml:id="D.w.822">hat</w><pc xml:id="D.w.823">.</pc></s> <s xml:id="D.64"><w xml:id="D.w.824">Ihre</w> <w xml:id="D.w.825">Regierungen</w> <w xml:id="D.w.826">sind</w> <w xml:id="D.w.827">befristet</w><pc xml:id="D.w.828">,</pc> <w xml:id="D.w.829">ihre</w> <w xml:id="D.w.830">Gesetze</w> <w xml:id="D.w.831">können</w> <w xml:id="D.w.832">aufgehoben</w> und <w xml:id="D.w.833">ihre</w> <w xml:id="D.w.834">Urteile</w> <w xml:id="D.w.835">angefochten</w> <w xml:id="D.w.836">werden</w><pc xml:id="D.w.837">,</pc> und <w xml:id="D.w.838">ihre</w> <w xml:id="D.w.839">Mehrheiten</w> <w xml:id="D.w.840">müssen</w> <w xml:id="D.w.841">die</w> <w xml:id="D.w.842">Minderheit</w> <w xml:id="D.w.843">schon</w> <w xml:id="D.w.844">deshalb</w> <w xml:id="D.w.845">schonen</w><pc xml:id="D.w.846">,</pc> <w xml:id="D.w.847">weil</w> <w xml:id="D.w.848">sie</w> <w xml:id="D.w.849">ihr</w> <w xml:id="D.w.850">in</w> <w xml:id="D.w.851">vier</w> <w xml:id="D.w.852">Jahren</w> <w xml:id="D.w.853">angehören</w> <w xml:id="D.w.854">können</w><pc xml:id="D.w.855">.</pc></s> <s xml:id="D.65"><w xml:id="D.w.856">Sie</w> <w xml:id="D.w.857">verspricht</w> <w xml:id="D.w.858">nicht</w><pc xml:id="D.w.859">,</pc> <w xml:id="D.w.860">daß</w> <w xml:id="D.w.861">richtig</w> <w xml:id="D.w.862">entschieden</w> <w xml:id="D.w.863">wird</w><pc xml:id="D.w.864">,</pc> <w xml:id="D.w.865">sondern</w> <w xml:id="D.w.866">nur</w><pc xml:id="D.w.867">,</pc> <w xml:id="D.w.868">daß</w> <w xml:id="D.w.869">über</w> <w xml:id="D.w.870">das</w> <w xml:id="D.w.871">Entschiedene</w> <w xml:id="D.w.872">noch</w> <w xml:id="D.w.873">einmal</w> <w xml:id="D.w.874">gesprochen</w> <w xml:id="D.w.875">werden</w> <w xml:id="D.w.876">darf</w><pc xml:id="D.w.877">.</pc></s></p>

<p><s xml:id="D.66"><w xml:id="D.w.878">Wer</w> <w xml:id="D.w.879">schreibt</w><pc xml:id="D.w.880">,</pc> <w xml:id="D.w.881">kennt</w> <w xml:id="D.w.882">das</w> alles <w xml:id="D.w.883">aus</w> <w xml:id="D.w.884">der</w> <w xml:id="D.w.885">eigenen</w> <w xml:id="D.w.886">Werkstatt</w><pc xml:id="D.w.887">.</pc></s> <s xml:id="D.67"><w xml:id="D.w.888">Kein</w> <w xml:id="D.w.889">Satz</w> <w xml:id="D.w.890">steht</w> <w xml:id="D.w.891">so</w> <w xml:id="D.w.892">da</w><pc xml:id="D.w.893">,</pc> <w xml:id="D.w.894">wie</w> <w xml:id="D.w.895">er</w> <w xml:id="D.w.896">zuerst</w> <w xml:id="D.w.897">gedacht</w> <w xml:id="D.w.898">war</w>, und was der Leser für einen Gedankengang hält, ist in Wahrheit der Weg, der übrigblieb, nachdem die Irrwege gestrichen waren<pc xml:id="D.w.899">.</pc></s> <s xml:id="D.68"><w xml:id="D.w.900">Ein</w> <w xml:id="D.w.901">Buch</w> <w xml:id="D.w.902">wird</w> <w xml:id="D.w.903">auch</w> <w xml:id="D.w.904">nicht</w> <w xml:id="D.w.905">fertig</w><pc xml:id="D.w.906">,</pc> <w xml:id="D.w.907">es</w> <w xml:id="D.w.908">wird</w> <w xml:id="D.w.909">dem</w> <w xml:id="D.w.910">Verfasser</w> <w xml:id="D.w.911">nur</w> <w xml:id="D.w.912">eines</w> <w xml:id="D.w.913">Tages</w> <w xml:id="D.w.914">vom</w> <w xml:id="D.w.915">Drucker</w> <w xml:id="D.w.916">weggenommen</w><pc xml:id="D.w.917">.</pc></s> <s xml:id="D.69">Die Philologen, die später die Handschriften, Fahnen, Neuauflagen usw. nebeneinanderlegen, sprechen gern von der »Ausgabe letzter Hand«, als hätte die Hand aus Einsicht aufgehört und nicht aus Müdigkeit.</s> <s xml:id="D.70">Dabei <w xml:id="D.w.918">erfährt</w> <w xml:id="D.w.919">man</w> <w xml:id="D.w.920">über</w> <w xml:id="D.w.921">einen</w> <w xml:id="D.w.922">Denker</w> <w xml:id="D.w.923">nirgends</w> <w xml:id="D.w.924">so</w> <w xml:id="D.w.925">viel</w> <w xml:id="D.w.926">wie</w> <w xml:id="D.w.927">dort</w><pc xml:id="D.w.928">,</pc> <w xml:id="D.w.929">wo</w> <w xml:id="D.w.930">er</w> <w xml:id="D.w.931">ein</w> <pc xml:id="D.w.932">»</pc><w xml:id="D.w.933">immer</w><pc xml:id="D.w.934">«</pc> <w xml:id="D.w.935">in</w> <w xml:id="D.w.936">ein</w> <pc xml:id="D.w.937">»</pc><w xml:id="D.w.938">oft</w><pc xml:id="D.w.939">«</pc> <w xml:id="D.w.940">verwandelt</w> oder einen Absatz, auf den er stolz war, stillschweigend <w xml:id="D.w.941">hat</w> fallen lassen<pc xml:id="D.w.942">.</pc></s> <s xml:id="D.71">In dem schmalen Raum <w xml:id="D.w.943">zwischen</w> <w xml:id="D.w.944">zwei</w> <w xml:id="D.w.945">Fassungen</w> <w xml:id="D.w.946">sieht</w> <w xml:id="D.w.947">man</w> <w xml:id="D.w.948">ihn</w> bei der einzigen Tätigkeit, die den Namen des <w xml:id="D.w.949">Denkens</w> verdient<pc xml:id="D.w.950">:</pc> <w xml:id="D.w.951">Er</w> <w xml:id="D.w.952">ist</w> <w xml:id="D.w.953">anderer</w> <w xml:id="D.w.954">Meinung</w> <w xml:id="D.w.955">als</w> <w xml:id="D.w.956">er</w> <w xml:id="D.w.957">selbst</w><pc xml:id="D.w.958">.</pc></s> <s xml:id="D.72">Ein Gemeinwesen, das seine Entwürfe aufbewahrt und sich seiner Korrekturen nicht schämt, wäre einem solchen Manuskript ähnlicher als einem Denkmal.</s> <s xml:id="D.73">Es sähe weniger erhaben aus, aber man könnte an seinen Rändern noch etwas eintragen.</s></p>

<p><s xml:id="D.74"><w xml:id="D.w.959">Eines</w> <w xml:id="D.w.960">Tages</w> <w xml:id="D.w.961">wird</w> <w xml:id="D.w.962">die</w> <w xml:id="D.w.963">neue</w> <w xml:id="D.w.964">Brücke</w> <w xml:id="D.w.965">fertig</w> <w xml:id="D.w.966">sein</w><pc xml:id="D.w.967">,</pc> <w xml:id="D.w.968">und</w> <w xml:id="D.w.969">man</w> <w xml:id="D.w.970">wird</w> <w xml:id="D.w.971">sie</w> <w xml:id="D.w.972">mit</w> <w xml:id="D.w.973">Fahnen</w> <w xml:id="D.w.974">und</w> <w xml:id="D.w.975">Reden</w> <w xml:id="D.w.976">einweihen</w>, in denen die Worte »endlich« und »für immer« vorkommen<pc xml:id="D.w.977">.</pc></s> <s xml:id="D.75"><w xml:id="D.w.978">Ich</w> wünsche ihr alles Gute und <w xml:id="D.w.979">werde</w> <w xml:id="D.w.980">sie</w> <w xml:id="D.w.981">gern</w> <w xml:id="D.w.982">benutzen</w><pc xml:id="D.w.983">,</pc> denn ich habe nichts gegen den Stein<pc xml:id="D.w.984">,</pc> solange er nicht als Beweis auftritt.</s> <s xml:id="D.76"><w xml:id="D.w.985">Aber</w> <w xml:id="D.w.986">ich</w> <w xml:id="D.w.987">fürchte</w><pc xml:id="D.w.988">,</pc> <w xml:id="D.w.989">daß</w> <w xml:id="D.w.990">wir</w> <w xml:id="D.w.991">über</w> <w xml:id="D.w.992">sie</w> <w xml:id="D.w.993">hinweggehen</w> <w xml:id="D.w.994">werden</w><pc xml:id="D.w.995">,</pc> <w xml:id="D.w.996">ohne</w> <w xml:id="D.w.997">an</w> <w xml:id="D.w.998">den</w> <w xml:id="D.w.999">Fluß</w> <w xml:id="D.w.1000">zu</w> <w xml:id="D.w.1001">denken</w><pc xml:id="D.w.1002">.</pc></s> <s xml:id="D.77"><w xml:id="D.w.1003">Auf</w> <w xml:id="D.w.1004">der</w> <w xml:id="D.w.1005">hölzernen</w> <w xml:id="D.w.1006">konnte</w> <w xml:id="D.w.1007">man</w> <w xml:id="D.w.1008">das</w> <w xml:id="D.w.1009">nicht</w><pc xml:id="D.w.1010">,</pc> weil <w xml:id="D.w.1011">man</w> <w xml:id="D.w.1012">durch</w> <w xml:id="D.w.1013">die</w> <w xml:id="D.w.1014">Fugen</w> <w xml:id="D.w.1015">das</w> <w xml:id="D.w.1016">Wasser</w> <w xml:id="D.w.1017">sah</w> und bei jedem Eisgang die halbe Stadt am Ufer stand, um zu sehen, ob sie hielte<pc xml:id="D.w.1018">.</pc></s> <s xml:id="D.78"><w xml:id="D.w.1019">Jeder</w> <w xml:id="D.w.1020">wußte</w><pc xml:id="D.w.1021">,</pc> <w xml:id="D.w.1022">daß</w> <w xml:id="D.w.1023">sie</w> <w xml:id="D.w.1024">von</w> <w xml:id="D.w.1025">Menschen</w> <w xml:id="D.w.1026">gemacht</w> <w xml:id="D.w.1027">war</w> <w xml:id="D.w.1028">und</w> <w xml:id="D.w.1029">daß</w> <w xml:id="D.w.1030">jeden</w> <w xml:id="D.w.1031">Morgen</w> <w xml:id="D.w.1032">einer</w> <w xml:id="D.w.1033">kommen</w> <w xml:id="D.w.1034">mußte</w><pc xml:id="D.w.1035">,</pc> <w xml:id="D.w.1036">um</w> <w xml:id="D.w.1037">die</w> <w xml:id="D.w.1038">Bolzen</w> <w xml:id="D.w.1039">nachzuziehen</w><pc xml:id="D.w.1040">.</pc></s> <s xml:id="D.79"><w xml:id="D.w.1041">Vielleicht</w> <w xml:id="D.w.1042">ist</w> <w xml:id="D.w.1043">Freiheit</w>, nüchtern betrachtet, <w xml:id="D.w.1044">nichts</w> <w xml:id="D.w.1045">anderes</w> <w xml:id="D.w.1046">als</w> <w xml:id="D.w.1047">dieses</w> <w xml:id="D.w.1048">Wissen</w>, auf alle gemeinsamen Dinge ausgedehnt<pc xml:id="D.w.1049">.</pc></s> <s xml:id="D.80">Man <w xml:id="D.w.1050">sollte</w> darum<pc xml:id="D.w.1051">,</pc> <w xml:id="D.w.1052">wenn</w> <w xml:id="D.w.1053">die</w> <w xml:id="D.w.1054">Balken</w> <w xml:id="D.w.1055">abgefahren</w> <w xml:id="D.w.1056">werden</w><pc xml:id="D.w.1057">,</pc> <w xml:id="D.w.1058">wenigstens</w> <w xml:id="D.w.1059">das</w> <w xml:id="D.w.1060">Schild</w> <w xml:id="D.w.1061">behalten</w> <w xml:id="D.w.1062">und</w> <w xml:id="D.w.1063">es</w> <w xml:id="D.w.1064">über</w> <w xml:id="D.w.1065">der</w> <w xml:id="D.w.1066">Tür</w> <w xml:id="D.w.1067">des</w> <w xml:id="D.w.1068">Parlaments</w> <w xml:id="D.w.1069">anbringen</w><pc xml:id="D.w.1070">.</pc></s> <s xml:id="D.81"><w xml:id="D.w.1071">Es</w> <w xml:id="D.w.1072">enthält</w><pc xml:id="D.w.1073">,</pc> <w xml:id="D.w.1074">richtig</w> <w xml:id="D.w.1075">gelesen</w><pc xml:id="D.w.1076">,</pc> <w xml:id="D.w.1077">keine</w> <w xml:id="D.w.1078">Drohung</w><pc xml:id="D.w.1079">,</pc> <w xml:id="D.w.1080">sondern</w> das Äußerste an <w xml:id="D.w.1081">Zuversicht</w>, das uns erlaubt ist<pc xml:id="D.w.1082">:</pc> <w xml:id="D.w.1083">daß</w> <w xml:id="D.w.1084">es</w> <w xml:id="D.w.1085">ein</w> <w xml:id="D.w.1086">Weiteres</w> <w xml:id="D.w.1087">geben</w> <w xml:id="D.w.1088">wird</w><pc xml:id="D.w.1089">.</pc></s></p></body></text>
<text xml:id="text.R" n="R" source="#R" xml:lang="de"><body xml:space="preserve"><p><s xml:id="R.1">Bis auf weiteres</s></p>

<p><s xml:id="R.2"><w xml:id="R.w.1">Verehrte</w><anchor xml:id="R.at.26"/> Hörerinnen und Hörer, was Sie in der nächsten Viertelstunde <w xml:id="R.w.2">hören</w>, wird verklungen sein, sobald es gesagt ist.</s> <s xml:id="R.3"><anchor xml:id="R.at.138"/>Es gibt also kaum einen besseren Ort als den Rundfunk, um über Dinge zu sprechen, die nicht bleiben<anchor xml:id="R.at.237"/>.</s></p>

<p><s xml:id="R.4"><w xml:id="R.w.3">Am</w> <w xml:id="R.w.4">23</w><pc xml:id="R.w.5">.</pc> <w xml:id="R.w.6">Mai</w> <w xml:id="R.w.7">1949</w> <w xml:id="R.w.8">ist</w> <w xml:id="R.w.9">bei</w> <w xml:id="R.w.10">uns</w> <w xml:id="R.w.11">eine</w> <w xml:id="R.w.12">Verfassung</w> <w xml:id="R.w.13">verkündet</w> <w xml:id="R.w.14">worden</w><pc xml:id="R.w.15">,</pc> <w xml:id="R.w.16">die</w> <w xml:id="R.w.17">nicht</w> <w xml:id="R.w.18">einmal</w> <w xml:id="R.w.19">so</w> <w xml:id="R.w.20">heißen</w> <w xml:id="R.w.21">wollte</w>.</s> <s xml:id="R.5">Gleich <w xml:id="R.w.22">in</w> <w xml:id="R.w.23">ihrem</w> <w xml:id="R.w.24">ersten</w> <w xml:id="R.w.25">Satz</w> <w xml:id="R.w.26">erklärt</w> sie<pc xml:id="R.w.27">,</pc> <w xml:id="R.w.28">sie</w> <w xml:id="R.w.29">gelte</w> <w xml:id="R.w.30">für</w> <w xml:id="R.w.31">eine</w> <w xml:id="R.w.32">Übergangszeit</w><pc xml:id="R.w.33">.</pc></s> <s xml:id="R.6">Viele sehen <w xml:id="R.w.34">darin</w> <w xml:id="R.w.35">einen</w> <w xml:id="R.w.36">Geburtsfehler</w> <w xml:id="R.w.37">und</w> <w xml:id="R.w.38">fragen</w><pc xml:id="R.w.39">,</pc> <w xml:id="R.w.40">wie</w> <w xml:id="R.w.41">ein</w> <w xml:id="R.w.42">Volk</w> <w xml:id="R.w.43">ein</w> <w xml:id="R.w.44">Gesetz</w> <w xml:id="R.w.45">lieben</w> <w xml:id="R.w.46">solle</w><pc xml:id="R.w.47">,</pc> <w xml:id="R.w.48">das</w> <w xml:id="R.w.49">sich</w> <w xml:id="R.w.50">selbst</w> <w xml:id="R.w.51">nur</w> <w xml:id="R.w.52">als</w> <w xml:id="R.w.53">Platzhalter</w> <w xml:id="R.w.54">vorstellt</w><pc xml:id="R.w.55">.</pc> Nun, <w xml:id="R.w.56">ich</w> <w xml:id="R.w.57">bin</w> <w xml:id="R.w.58">nicht</w> <w xml:id="R.w.59">sicher</w><pc xml:id="R.w.60">,</pc> <w xml:id="R.w.61">daß</w> <w xml:id="R.w.62">Gesetze</w> <w xml:id="R.w.63">geliebt</w> <w xml:id="R.w.64">werden</w> <w xml:id="R.w.65">müssen</w>.</s> <s xml:id="R.7"><w xml:id="R.w.66">Es</w> <w xml:id="R.w.67">wäre</w> <w xml:id="R.w.68">schon</w> <w xml:id="R.w.69">viel</w><pc xml:id="R.w.70">,</pc> <w xml:id="R.w.71">wenn</w> <w xml:id="R.w.72">sie</w> <w xml:id="R.w.73">benutzt</w> <w xml:id="R.w.74">würden</w><pc xml:id="R.w.75">.</pc></s> <s xml:id="R.8">Aber lassen Sie mich mit etwas beginnen, das man anfassen kann.</s></p>

<p><s xml:id="R.9">Wenn Sie heute <w xml:id="R.w.76">eine</w> <w xml:id="R.w.77">unserer</w> <w xml:id="R.w.78">Städte</w> <w xml:id="R.w.79">vom</w> <w xml:id="R.w.80">Fluß</w> <w xml:id="R.w.81">her</w> <w xml:id="R.w.82">betreten</w><pc xml:id="R.w.83">,</pc> <w xml:id="R.w.84">gehen</w> Sie <w xml:id="R.w.85">fast</w> <w xml:id="R.w.86">immer</w> <w xml:id="R.w.87">über</w> <w xml:id="R.w.88">eine</w> <w xml:id="R.w.89">Brücke</w><pc xml:id="R.w.90">,</pc> <w xml:id="R.w.91">die</w> <w xml:id="R.w.92">nicht</w> <w xml:id="R.w.93">bleiben</w> <w xml:id="R.w.94">soll</w><pc xml:id="R.w.95">.</pc></s> <s xml:id="R.10"><anchor xml:id="R.at.840"/>Man hat <w xml:id="R.w.96">sie</w> <w xml:id="R.w.97">in</w> <w xml:id="R.w.98">wenigen</w> <w xml:id="R.w.99">Wochen</w><anchor xml:id="R.at.869"/> <w xml:id="R.w.100">aus</w> <w xml:id="R.w.101">Balken</w> <w xml:id="R.w.102">und</w> <w xml:id="R.w.103">geborgten</w> <w xml:id="R.w.104">Trägern</w> <w xml:id="R.w.105">neben</w> <w xml:id="R.w.106">die</w> <w xml:id="R.w.107">Stümpfe</w> <w xml:id="R.w.108">der</w> <w xml:id="R.w.109">alten</w> <w xml:id="R.w.110">gesetzt</w>.</s> <s xml:id="R.11"><w xml:id="R.w.111">An</w> <w xml:id="R.w.112">ihrer</w> <w xml:id="R.w.113">Auffahrt</w> <w xml:id="R.w.114">hängt</w> <w xml:id="R.w.115">ein</w> <w xml:id="R.w.116">Schild</w><pc xml:id="R.w.117">,</pc> <w xml:id="R.w.118">das</w> <w xml:id="R.w.119">die</w> <w xml:id="R.w.120">Benutzung</w> <pc xml:id="R.w.121">»</pc><w xml:id="R.w.122">bis</w> <w xml:id="R.w.123">auf</w> <w xml:id="R.w.124">weiteres</w><pc xml:id="R.w.125">«</pc> <w xml:id="R.w.126">gestattet</w><pc xml:id="R.w.127">.</pc></s> <s xml:id="R.12">Das Schild ist inzwischen dreimal neu gestrichen worden, ohne daß jemand daran etwas Komisches gefunden hätte.</s> <s xml:id="R.13">Wir <w xml:id="R.w.128">sprechen</w> <anchor xml:id="R.at.1148"/><w xml:id="R.w.129">von</w> dieser Brücke<anchor xml:id="R.at.1165"/> <w xml:id="R.w.130">nur</w> <w xml:id="R.w.131">im</w> <w xml:id="R.w.132">Ton</w> <w xml:id="R.w.133">der</w> <w xml:id="R.w.134">Entschuldigung</w><pc xml:id="R.w.135">,</pc> <w xml:id="R.w.136">wie</w> <w xml:id="R.w.137">von</w> <w xml:id="R.w.138">einem</w> <w xml:id="R.w.139">armen</w> <w xml:id="R.w.140">Verwandten</w><pc xml:id="R.w.141">,</pc> und <w xml:id="R.w.142">zeigen</w> <w xml:id="R.w.143">dem</w> <w xml:id="R.w.144">Fremden</w> <w xml:id="R.w.145">lieber</w> <w xml:id="R.w.146">die</w> <w xml:id="R.w.147">Zeichnung</w> <w xml:id="R.w.148">der</w> <w xml:id="R.w.149">künftigen</w><pc xml:id="R.w.150">,</pc> <w xml:id="R.w.151">die</w> <w xml:id="R.w.152">im</w> <w xml:id="R.w.153">Rathaus</w> <w xml:id="R.w.154">hinter</w> <w xml:id="R.w.155">Glas</w> <w xml:id="R.w.156">hängt</w><pc xml:id="R.w.157">.</pc></s> <s xml:id="R.14"><w xml:id="R.w.158">So</w> <w xml:id="R.w.159">gehen</w> <w xml:id="R.w.160">wir</w> <w xml:id="R.w.161">täglich</w> <w xml:id="R.w.162">zwischen</w> <w xml:id="R.w.163">einer</w> <w xml:id="R.w.164">Erinnerung</w> <w xml:id="R.w.165">und</w> <w xml:id="R.w.166">einem</w> <w xml:id="R.w.167">Entwurf</w> <w xml:id="R.w.168">über</w> <w xml:id="R.w.169">das</w> <w xml:id="R.w.170">Wasser</w> <w xml:id="R.w.171">und</w> <w xml:id="R.w.172">halten</w> <w xml:id="R.w.173">das</w> <w xml:id="R.w.174">einzige</w><pc xml:id="R.w.175">,</pc> <w xml:id="R.w.176">was</w> <w xml:id="R.w.177">uns</w> <w xml:id="R.w.178">wirklich</w> <w xml:id="R.w.179">trägt</w><pc xml:id="R.w.180">,</pc> <w xml:id="R.w.181">für</w> <w xml:id="R.w.182">nicht</w> <w xml:id="R.w.183">der</w> <w xml:id="R.w.184">Rede</w> <w xml:id="R.w.185">wert</w><pc xml:id="R.w.186">.</pc></s> <s xml:id="R.15"><w xml:id="R.w.187">Ich</w> <w xml:id="R.w.188">glaube</w><pc xml:id="R.w.189">,</pc> <w xml:id="R.w.190">in</w> <w xml:id="R.w.191">dieser</w> <w xml:id="R.w.192">Undankbarkeit</w> <w xml:id="R.w.193">verbirgt</w> <w xml:id="R.w.194">sich</w> <w xml:id="R.w.195">ein</w> <w xml:id="R.w.196">politischer</w> <w xml:id="R.w.197">Irrtum</w><pc xml:id="R.w.198">,</pc> <w xml:id="R.w.199">und</w> <w xml:id="R.w.200">er</w> <w xml:id="R.w.201">ist</w> <w xml:id="R.w.202">älter</w> <w xml:id="R.w.203">als</w> <w xml:id="R.w.204">unsere</w> <w xml:id="R.w.205">Trümmer</w><pc xml:id="R.w.206">.</pc></s></p>

<p><s xml:id="R.16"><w xml:id="R.w.207">Die</w> <w xml:id="R.w.208">Römer</w><pc xml:id="R.w.209">,</pc> <w xml:id="R.w.210">denen</w> <w xml:id="R.w.211">niemand</w> <w xml:id="R.w.212">Mangel</w> <w xml:id="R.w.213">an</w> <w xml:id="R.w.214">Sinn</w> <w xml:id="R.w.215">für</w> <w xml:id="R.w.216">Dauer</w> <w xml:id="R.w.217">nachsagen</w> <w xml:id="R.w.218">wird</w><pc xml:id="R.w.219">,</pc> <w xml:id="R.w.220">waren</w> in diesem Punkt klüger<pc xml:id="R.w.221">.</pc></s> <s xml:id="R.17"><w xml:id="R.w.222">Ihre</w> <w xml:id="R.w.223">älteste</w> <w xml:id="R.w.224">Brücke</w> <w xml:id="R.w.225">über</w> <w xml:id="R.w.226">den</w> <w xml:id="R.w.227">Tiber</w> <w xml:id="R.w.228">war</w> <w xml:id="R.w.229">aus</w> <w xml:id="R.w.230">Holz</w><pc xml:id="R.w.231">,</pc> <w xml:id="R.w.232">und</w> <w xml:id="R.w.233">kein</w> <w xml:id="R.w.234">einziger</w> <w xml:id="R.w.235">eiserner</w> <w xml:id="R.w.236">Nagel</w> durfte <w xml:id="R.w.237">in</w> <w xml:id="R.w.238">sie</w> <w xml:id="R.w.239">geschlagen</w> werden<pc xml:id="R.w.240">.</pc></s> <s xml:id="R.18"><w xml:id="R.w.241">Stand</w> <w xml:id="R.w.242">der</w> <w xml:id="R.w.243">Feind</w> <w xml:id="R.w.244">am</w> <w xml:id="R.w.245">anderen</w> <w xml:id="R.w.246">Ufer</w><pc xml:id="R.w.247">,</pc> so nahm <w xml:id="R.w.248">man</w> <w xml:id="R.w.249">sie</w> <w xml:id="R.w.250">auseinander</w><pc xml:id="R.w.251">.</pc></s> <s xml:id="R.19"><w xml:id="R.w.252">Hatte</w> <w xml:id="R.w.253">das</w> <w xml:id="R.w.254">Hochwasser</w> <w xml:id="R.w.255">sie</w> <w xml:id="R.w.256">fortgerissen</w><pc xml:id="R.w.257">,</pc> so setzte <w xml:id="R.w.258">man</w> <w xml:id="R.w.259">sie</w> <w xml:id="R.w.260">wieder</w> <w xml:id="R.w.261">zusammen</w><pc xml:id="R.w.262">.</pc></s> <s xml:id="R.20"><w xml:id="R.w.263">Nach</w> <w xml:id="R.w.264">einigen</w> <w xml:id="R.w.265">Jahrhunderten</w> <w xml:id="R.w.266">war</w> <w xml:id="R.w.267">gewiß</w> <w xml:id="R.w.268">kein</w> <w xml:id="R.w.269">Span</w> <w xml:id="R.w.270">mehr</w> <w xml:id="R.w.271">von</w> <w xml:id="R.w.272">dem</w> <w xml:id="R.w.273">ersten</w> <w xml:id="R.w.274">Bau</w> <w xml:id="R.w.275">übrig</w><pc xml:id="R.w.276">,</pc> <w xml:id="R.w.277">und</w> <w xml:id="R.w.278">doch</w> war <w xml:id="R.w.279">es</w> für jedermann <w xml:id="R.w.280">dieselbe</w> <w xml:id="R.w.281">Brücke</w><pc xml:id="R.w.282">,</pc> denn <w xml:id="R.w.283">was</w> <w xml:id="R.w.284">an</w> <w xml:id="R.w.285">ihr</w> <w xml:id="R.w.286">dauerte</w><pc xml:id="R.w.287">,</pc> <w xml:id="R.w.288">war</w> <w xml:id="R.w.289">nicht</w> <w xml:id="R.w.290">das</w> <w xml:id="R.w.291">Holz</w><pc xml:id="R.w.292">,</pc> <w xml:id="R.w.293">sondern</w> <w xml:id="R.w.294">der</w> <w xml:id="R.w.295">Entschluß</w><pc xml:id="R.w.296">,</pc> <w xml:id="R.w.297">sie</w> <w xml:id="R.w.298">nicht</w> <w xml:id="R.w.299">verfallen</w> <w xml:id="R.w.300">zu</w> <w xml:id="R.w.301">lassen</w><pc xml:id="R.w.302">.</pc></s> <s xml:id="R.21"><w xml:id="R.w.303">Es</w> <w xml:id="R.w.304">gibt</w> <w xml:id="R.w.305">also</w> <w xml:id="R.w.306">zwei</w> <w xml:id="R.w.307">Arten</w> <w xml:id="R.w.308">der</w> <w xml:id="R.w.309">Dauer</w>.</s> <s xml:id="R.22"><w xml:id="R.w.310">Die</w> eine ist <w xml:id="R.w.311">die</w> <w xml:id="R.w.312">des</w> <w xml:id="R.w.313">Steins</w><pc xml:id="R.w.314">,</pc> <w xml:id="R.w.315">der</w> <w xml:id="R.w.316">uns</w> <w xml:id="R.w.317">nicht</w> <w xml:id="R.w.318">braucht</w>; die andere ist <w xml:id="R.w.319">die</w> <w xml:id="R.w.320">des</w> <w xml:id="R.w.321">Herdfeuers</w><pc xml:id="R.w.322">,</pc> <w xml:id="R.w.323">das</w> <w xml:id="R.w.324">ausgeht</w><pc xml:id="R.w.325">,</pc> <w xml:id="R.w.326">wenn</w> <w xml:id="R.w.327">eine</w> <w xml:id="R.w.328">einzige</w> <w xml:id="R.w.329">Nacht</w> <w xml:id="R.w.330">lang</w> <w xml:id="R.w.331">niemand</w> <w xml:id="R.w.332">aufsteht</w><pc xml:id="R.w.333">.</pc></s> <s xml:id="R.23"><w xml:id="R.w.334">Alle</w> <w xml:id="R.w.335">politischen</w> <w xml:id="R.w.336">Dinge</w> <w xml:id="R.w.337">sind</w> <w xml:id="R.w.338">von</w> <w xml:id="R.w.339">der</w> <w xml:id="R.w.340">zweiten</w> <w xml:id="R.w.341">Art</w><pc xml:id="R.w.342">.</pc></s></p>

<p><s xml:id="R.24"><w xml:id="R.w.343">Unser</w> <w xml:id="R.w.344">Irrtum</w> ist <w xml:id="R.w.345">die</w> <w xml:id="R.w.346">Meinung</w><pc xml:id="R.w.347">,</pc> <w xml:id="R.w.348">eine</w> <w xml:id="R.w.349">Sache</w> <w xml:id="R.w.350">sei</w> <w xml:id="R.w.351">um</w> <w xml:id="R.w.352">so</w> <w xml:id="R.w.353">wirklicher</w><pc xml:id="R.w.354">,</pc> <w xml:id="R.w.355">je</w> <w xml:id="R.w.356">weniger</w> <w xml:id="R.w.357">sich</w> <w xml:id="R.w.358">an</w> <w xml:id="R.w.359">ihr</w> <w xml:id="R.w.360">noch</w> <w xml:id="R.w.361">ändern</w> <w xml:id="R.w.362">läßt</w><pc xml:id="R.w.363">.</pc></s> <s xml:id="R.25">Wir haben ihn vom <w xml:id="R.w.364">19</w><pc xml:id="R.w.365">.</pc> <w xml:id="R.w.366">Jahrhundert</w> geerbt<pc xml:id="R.w.367">,</pc> <w xml:id="R.w.368">das</w> ihm <w xml:id="R.w.369">mit</w> <w xml:id="R.w.370">der</w> <w xml:id="R.w.371">ganzen</w> <w xml:id="R.w.372">Inbrunst</w> <w xml:id="R.w.373">des</w> <w xml:id="R.w.374">schlechten</w> <w xml:id="R.w.375">Gewissens</w> anhing<pc xml:id="R.w.376">.</pc></s> <s xml:id="R.26">Denken Sie z. B. an <w xml:id="R.w.377">seine</w> <w xml:id="R.w.378">Bahnhöfe</w>, die <w xml:id="R.w.379">als</w> <w xml:id="R.w.380">Kathedralen</w>, <w xml:id="R.w.381">und</w> an <w xml:id="R.w.382">seine</w> <w xml:id="R.w.383">Börsen</w>, die <w xml:id="R.w.384">als</w> <w xml:id="R.w.385">Tempel</w> <w xml:id="R.w.386">verkleidet</w> sind<pc xml:id="R.w.387">,</pc> <w xml:id="R.w.388">als</w> <w xml:id="R.w.389">müßten</w> ausgerechnet <w xml:id="R.w.390">der</w> <w xml:id="R.w.391">Fahrplan</w> <w xml:id="R.w.392">und</w> <w xml:id="R.w.393">der</w> <w xml:id="R.w.394">Tageskurs</w> <w xml:id="R.w.395">in</w> <w xml:id="R.w.396">Granit</w> <w xml:id="R.w.397">wohnen</w><pc xml:id="R.w.398">.</pc></s> <s xml:id="R.27"><w xml:id="R.w.399">Auch</w> <w xml:id="R.w.400">die</w> <w xml:id="R.w.401">Geschichte</w> <w xml:id="R.w.402">dachte</w> <w xml:id="R.w.403">man</w> <w xml:id="R.w.404">sich</w> <w xml:id="R.w.405">als</w> <w xml:id="R.w.406">einen</w> <w xml:id="R.w.407">Bau</w> <w xml:id="R.w.408">nach</w> festem <w xml:id="R.w.409">Plan</w><pc xml:id="R.w.410">,</pc> <w xml:id="R.w.411">und</w> <w xml:id="R.w.412">für</w> <w xml:id="R.w.413">die</w> <w xml:id="R.w.414">Lebenden</w> <w xml:id="R.w.415">blieb</w> dabei <w xml:id="R.w.416">nur</w> <w xml:id="R.w.417">die</w> <w xml:id="R.w.418">Rolle</w> <w xml:id="R.w.419">des</w> <w xml:id="R.w.420">Gerüsts</w><pc xml:id="R.w.421">,</pc> <w xml:id="R.w.422">das</w> <w xml:id="R.w.423">man</w> <w xml:id="R.w.424">abschlägt</w><pc xml:id="R.w.425">,</pc> <w xml:id="R.w.426">wenn</w> <w xml:id="R.w.427">das</w> <w xml:id="R.w.428">Haus</w> <w xml:id="R.w.429">fertig</w> <w xml:id="R.w.430">ist</w><pc xml:id="R.w.431">.</pc></s> <s xml:id="R.28"><w xml:id="R.w.432">Wo</w> <w xml:id="R.w.433">die</w> <w xml:id="R.w.434">Einrichtungen</w> <w xml:id="R.w.435">ewig</w> <w xml:id="R.w.436">sein</w> <w xml:id="R.w.437">sollen</w><pc xml:id="R.w.438">,</pc> werden die Menschen <w xml:id="R.w.439">ersetzbar</w><pc xml:id="R.w.440">.</pc></s></p>

<p><s xml:id="R.29"><w xml:id="R.w.441">Wohin</w> <w xml:id="R.w.442">dieser</w> <w xml:id="R.w.443">Gedanke</w> <w xml:id="R.w.444">führt</w><pc xml:id="R.w.445">,</pc> <w xml:id="R.w.446">wenn</w> <w xml:id="R.w.447">er</w> <w xml:id="R.w.448">aus</w> <w xml:id="R.w.449">den</w> <w xml:id="R.w.450">Büchern</w> <w xml:id="R.w.451">auf</w> <w xml:id="R.w.452">die</w> <w xml:id="R.w.453">Straße</w> <w xml:id="R.w.454">tritt</w><pc xml:id="R.w.455">,</pc> <w xml:id="R.w.456">haben</w> <w xml:id="R.w.457">wir</w> alle <w xml:id="R.w.458">erlebt</w><pc xml:id="R.w.459">.</pc></s> <s xml:id="R.30">Und nicht wenige von uns haben am Straßenrand gestanden und ihm zugejubelt.</s> <s xml:id="R.31"><w xml:id="R.w.460">Die</w> Diktatur <w xml:id="R.w.461">rechnete</w> <w xml:id="R.w.462">in</w> <w xml:id="R.w.463">Jahrtausenden</w> <w xml:id="R.w.464">und</w> <w xml:id="R.w.465">konnte</w> <w xml:id="R.w.466">keinen</w> <w xml:id="R.w.467">Tag</w> <w xml:id="R.w.468">lang</w> <w xml:id="R.w.469">ertragen</w><pc xml:id="R.w.470">,</pc> <w xml:id="R.w.471">daß</w> <w xml:id="R.w.472">man</w> <w xml:id="R.w.473">ihr</w> <w xml:id="R.w.474">widersprach</w><pc xml:id="R.w.475">.</pc></s> <s xml:id="R.32"><w xml:id="R.w.476">Sie</w> <w xml:id="R.w.477">nannte</w> <w xml:id="R.w.478">jeden</w> <w xml:id="R.w.479">ihrer</w> <w xml:id="R.w.480">Entschlüsse</w> <w xml:id="R.w.481">unabänderlich</w><pc xml:id="R.w.482">.</pc></s> <s xml:id="R.33"><w xml:id="R.w.483">Weil</w> <w xml:id="R.w.484">die</w> <w xml:id="R.w.485">Wirklichkeit</w> <w xml:id="R.w.486">sich</w> <w xml:id="R.w.487">nicht</w> <w xml:id="R.w.488">daran</w> <w xml:id="R.w.489">hielt</w><pc xml:id="R.w.490">,</pc> <w xml:id="R.w.491">mußte</w> <w xml:id="R.w.492">sie</w> <w xml:id="R.w.493">immer</w> <w xml:id="R.w.494">größere</w> <w xml:id="R.w.495">Teile</w> <w xml:id="R.w.496">der</w> <w xml:id="R.w.497">Wirklichkeit</w> <w xml:id="R.w.498">beseitigen</w><pc xml:id="R.w.499">,</pc> <w xml:id="R.w.500">um</w> <w xml:id="R.w.501">recht</w> <w xml:id="R.w.502">zu</w> <w xml:id="R.w.503">behalten</w><pc xml:id="R.w.504">.</pc></s> <s xml:id="R.34"><w xml:id="R.w.505">Von</w> <w xml:id="R.w.506">allem</w><pc xml:id="R.w.507">,</pc> <w xml:id="R.w.508">was</w> <w xml:id="R.w.509">sie</w> <w xml:id="R.w.510">für</w> <w xml:id="R.w.511">die</w> <w xml:id="R.w.512">Ewigkeit</w> <w xml:id="R.w.513">bestimmt</w> <w xml:id="R.w.514">hatte</w><pc xml:id="R.w.515">,</pc> <w xml:id="R.w.516">ist</w> <w xml:id="R.w.517">nichts</w> <w xml:id="R.w.518">geblieben</w><pc xml:id="R.w.519">.</pc></s> <s xml:id="R.35"><w xml:id="R.w.520">Unwiderruflich</w> <w xml:id="R.w.521">ist</w> <w xml:id="R.w.522">allein</w><pc xml:id="R.w.523">,</pc> <w xml:id="R.w.524">was</w> <w xml:id="R.w.525">sie</w> <w xml:id="R.w.526">den</w> <w xml:id="R.w.527">Menschen</w> <w xml:id="R.w.528">angetan</w> <w xml:id="R.w.529">hat</w><pc xml:id="R.w.530">.</pc></s> <s xml:id="R.36"><w xml:id="R.w.531">Das</w> <w xml:id="R.w.532">einzig</w> <w xml:id="R.w.533">Endgültige</w><pc xml:id="R.w.534">,</pc> <w xml:id="R.w.535">das</w> <w xml:id="R.w.536">in</w> <w xml:id="R.w.537">unserer</w> <w xml:id="R.w.538">Macht</w> <w xml:id="R.w.539">steht</w><pc xml:id="R.w.540">,</pc> <w xml:id="R.w.541">ist</w> <w xml:id="R.w.542">die</w> <w xml:id="R.w.543">Zerstörung</w><pc xml:id="R.w.544">.</pc></s> <s xml:id="R.37"><w xml:id="R.w.545">Alles</w><pc xml:id="R.w.546">,</pc> <w xml:id="R.w.547">was</w> <w xml:id="R.w.548">lebt</w> <w xml:id="R.w.549">oder</w> <w xml:id="R.w.550">dem</w> <w xml:id="R.w.551">Leben</w> <w xml:id="R.w.552">dient</w><pc xml:id="R.w.553">,</pc> <w xml:id="R.w.554">muß</w> <w xml:id="R.w.555">morgen</w> <w xml:id="R.w.556">noch</w> <w xml:id="R.w.557">einmal</w> <w xml:id="R.w.558">getan</w> <w xml:id="R.w.559">werden</w><pc xml:id="R.w.560">.</pc></s></p>

<p><s xml:id="R.38"><w xml:id="R.w.561">Wer</w> <w xml:id="R.w.562">schreibt</w><pc xml:id="R.w.563">,</pc> <w xml:id="R.w.564">kennt</w> <w xml:id="R.w.565">das</w> <w xml:id="R.w.566">aus</w> <w xml:id="R.w.567">der</w> <w xml:id="R.w.568">eigenen</w> <w xml:id="R.w.569">Werkstatt</w><pc xml:id="R.w.570">.</pc></s> <s xml:id="R.39"><w xml:id="R.w.571">Kein</w> <w xml:id="R.w.572">Satz</w> <w xml:id="R.w.573">steht</w> <w xml:id="R.w.574">so</w> <w xml:id="R.w.575">da</w><pc xml:id="R.w.576">,</pc> <w xml:id="R.w.577">wie</w> <w xml:id="R.w.578">er</w> <w xml:id="R.w.579">zuerst</w> <w xml:id="R.w.580">gedacht</w> <w xml:id="R.w.581">war</w><pc xml:id="R.w.582">.</pc></s> <s xml:id="R.40">Auch diesen Vortrag habe ich schon einmal drucken lassen, und als ich ihn für Sie wieder vornahm, war ich mit mancher Seite nicht mehr einverstanden.</s> <s xml:id="R.41"><w xml:id="R.w.583">Ein</w> <w xml:id="R.w.584">Buch</w> <w xml:id="R.w.585">wird</w> <w xml:id="R.w.586">eben</w> <w xml:id="R.w.587">nicht</w> <w xml:id="R.w.588">fertig</w><pc xml:id="R.w.589">,</pc> <w xml:id="R.w.590">es</w> <w xml:id="R.w.591">wird</w> <w xml:id="R.w.592">dem</w> <w xml:id="R.w.593">Verfasser</w> <w xml:id="R.w.594">nur</w> <w xml:id="R.w.595">eines</w> <w xml:id="R.w.596">Tages</w> <w xml:id="R.w.597">vom</w> <w xml:id="R.w.598">Drucker</w> <w xml:id="R.w.599">weggenommen</w><pc xml:id="R.w.600">.</pc></s> <s xml:id="R.42"><w xml:id="R.w.601">Über</w> <w xml:id="R.w.602">einen</w> <w xml:id="R.w.603">Denker</w> <w xml:id="R.w.604">erfährt</w> <w xml:id="R.w.605">man</w> <w xml:id="R.w.606">nirgends</w> <w xml:id="R.w.607">so</w> <w xml:id="R.w.608">viel</w> <w xml:id="R.w.609">wie</w> <w xml:id="R.w.610">dort</w><pc xml:id="R.w.611">,</pc> <w xml:id="R.w.612">wo</w> <w xml:id="R.w.613">er</w> <w xml:id="R.w.614">ein</w> <pc xml:id="R.w.615">»</pc><w xml:id="R.w.616">immer</w><pc xml:id="R.w.617">«</pc> <w xml:id="R.w.618">in</w> <w xml:id="R.w.619">ein</w> <pc xml:id="R.w.620">»</pc><w xml:id="R.w.621">oft</w><pc xml:id="R.w.622">«</pc> <w xml:id="R.w.623">verwandelt</w> <w xml:id="R.w.624">hat</w><pc xml:id="R.w.625">.</pc></s> <s xml:id="R.43"><w xml:id="R.w.626">Zwischen</w> <w xml:id="R.w.627">zwei</w> <w xml:id="R.w.628">Fassungen</w> <w xml:id="R.w.629">sieht</w> <w xml:id="R.w.630">man</w> <w xml:id="R.w.631">ihn</w> wirklich <w xml:id="R.w.632">denken</w><pc xml:id="R.w.633">:</pc> <w xml:id="R.w.634">Er</w> <w xml:id="R.w.635">ist</w> <w xml:id="R.w.636">anderer</w> <w xml:id="R.w.637">Meinung</w> <w xml:id="R.w.638">als</w> <w xml:id="R.w.639">er</w> <w xml:id="R.w.640">selbst</w><pc xml:id="R.w.641">.</pc></s></p>

<p><s xml:id="R.44"><w xml:id="R.w.642">Wer</w> uns <w xml:id="R.w.643">dagegen</w> <w xml:id="R.w.644">erklärt</w><pc xml:id="R.w.645">,</pc> <w xml:id="R.w.646">er</w> <w xml:id="R.w.647">habe</w> <w xml:id="R.w.648">seine</w> <w xml:id="R.w.649">Ansichten</w> <w xml:id="R.w.650">in</w> <w xml:id="R.w.651">dreißig</w> <w xml:id="R.w.652">Jahren</w> <w xml:id="R.w.653">nicht</w> <w xml:id="R.w.654">geändert</w><pc xml:id="R.w.655">,</pc> der <w xml:id="R.w.656">teilt</w> <w xml:id="R.w.657">nur</w> <w xml:id="R.w.658">mit</w><pc xml:id="R.w.659">,</pc> <w xml:id="R.w.660">daß</w> <w xml:id="R.w.661">er</w> <w xml:id="R.w.662">seit</w> <w xml:id="R.w.663">dreißig</w> <w xml:id="R.w.664">Jahren</w> <w xml:id="R.w.665">niemandem</w> <w xml:id="R.w.666">zugehört</w> <w xml:id="R.w.667">hat</w><pc xml:id="R.w.668">;</pc> <w xml:id="R.w.669">wir</w> <w xml:id="R.w.670">nennen</w> <w xml:id="R.w.671">das</w> <w xml:id="R.w.672">Charakter</w> <w xml:id="R.w.673">und</w> <w xml:id="R.w.674">sollten</w> <w xml:id="R.w.675">es</w> <w xml:id="R.w.676">Schwerhörigkeit</w> <w xml:id="R.w.677">nennen</w><pc xml:id="R.w.678">.</pc></s> <s xml:id="R.45"><w xml:id="R.w.679">Verläßlich</w> <w xml:id="R.w.680">ist</w><pc xml:id="R.w.681">,</pc> <w xml:id="R.w.682">wer</w> <w xml:id="R.w.683">sich</w> <w xml:id="R.w.684">offen</w> <w xml:id="R.w.685">berichtigt</w> <w xml:id="R.w.686">und</w> <w xml:id="R.w.687">für</w> <w xml:id="R.w.688">die</w> <w xml:id="R.w.689">Folgen</w> <w xml:id="R.w.690">seiner</w> <w xml:id="R.w.691">früheren</w> <w xml:id="R.w.692">Meinung</w> <w xml:id="R.w.693">aufkommt</w><pc xml:id="R.w.694">.</pc></s> <s xml:id="R.46"><w xml:id="R.w.695">Daß</w> wir <w xml:id="R.w.696">es</w> <w xml:id="R.w.697">in</w> <w xml:id="R.w.698">einer</w> <w xml:id="R.w.699">unfertigen</w> <w xml:id="R.w.700">Welt</w> <w xml:id="R.w.701">überhaupt</w> <w xml:id="R.w.702">aushalten</w><pc xml:id="R.w.703">,</pc> <w xml:id="R.w.704">verdanken</w> wir <w xml:id="R.w.705">der</w> <w xml:id="R.w.706">Fähigkeit</w><pc xml:id="R.w.707">,</pc> einander unser <w xml:id="R.w.708">Wort</w> <w xml:id="R.w.709">zu</w> <w xml:id="R.w.710">geben</w><pc xml:id="R.w.711">.</pc></s> <s xml:id="R.47"><w xml:id="R.w.712">Ein</w> <w xml:id="R.w.713">gegebenes</w> <w xml:id="R.w.714">Wort</w> <w xml:id="R.w.715">sagt</w> <w xml:id="R.w.716">nicht</w> <w xml:id="R.w.717">voraus</w><pc xml:id="R.w.718">,</pc> <w xml:id="R.w.719">wie</w> <w xml:id="R.w.720">die</w> <w xml:id="R.w.721">Dinge</w> <w xml:id="R.w.722">kommen</w> <w xml:id="R.w.723">werden</w><pc xml:id="R.w.724">.</pc></s> <s xml:id="R.48"><w xml:id="R.w.725">Es</w> <w xml:id="R.w.726">sagt</w> <w xml:id="R.w.727">nur</w><pc xml:id="R.w.728">,</pc> <w xml:id="R.w.729">wo</w> <w xml:id="R.w.730">ich</w> <w xml:id="R.w.731">zu</w> <w xml:id="R.w.732">finden</w> <w xml:id="R.w.733">sein</w> <w xml:id="R.w.734">werde</w><pc xml:id="R.w.735">,</pc> <w xml:id="R.w.736">wenn</w> <w xml:id="R.w.737">sie</w> <w xml:id="R.w.738">anders</w> <w xml:id="R.w.739">kommen</w><pc xml:id="R.w.740">.</pc></s> <s xml:id="R.49"><w xml:id="R.w.741">Die</w> <w xml:id="R.w.742">Treue</w> <w xml:id="R.w.743">ist</w> <w xml:id="R.w.744">darum</w> <w xml:id="R.w.745">nicht</w> <w xml:id="R.w.746">das</w> <w xml:id="R.w.747">Gegenteil</w> <w xml:id="R.w.748">des</w> <w xml:id="R.w.749">Vorläufigen</w><pc xml:id="R.w.750">,</pc> <w xml:id="R.w.751">sondern</w> seine eigentliche <w xml:id="R.w.752">Tugend</w><pc xml:id="R.w.753">.</pc></s></p>

<p><s xml:id="R.50">Mancher von Ihnen wird jetzt den Apparat abstellen wollen.</s> <s xml:id="R.51"><w xml:id="R.w.754">Wer</w> <w xml:id="R.w.755">seit</w> <w xml:id="R.w.756">Jahren</w> <w xml:id="R.w.757">in</w> <w xml:id="R.w.758">einer</w> <w xml:id="R.w.759">Baracke</w> <w xml:id="R.w.760">wohnt</w> <w xml:id="R.w.761">und</w> <w xml:id="R.w.762">seine</w> <w xml:id="R.w.763">Papiere</w> <w xml:id="R.w.764">alle</w> <w xml:id="R.w.765">drei</w> <w xml:id="R.w.766">Monate</w> <w xml:id="R.w.767">verlängern</w> <w xml:id="R.w.768">lassen</w> <w xml:id="R.w.769">muß</w><pc xml:id="R.w.770">,</pc> <w xml:id="R.w.771">hat</w> <w xml:id="R.w.772">für</w> <w xml:id="R.w.773">ein</w> <w xml:id="R.w.774">Lob</w> <w xml:id="R.w.775">des</w> <w xml:id="R.w.776">Vorläufigen</w> <w xml:id="R.w.777">keine</w> <w xml:id="R.w.778">Geduld</w><pc xml:id="R.w.779">.</pc></s> <s xml:id="R.52"><w xml:id="R.w.780">Er</w> <w xml:id="R.w.781">pflanzt</w> <w xml:id="R.w.782">keinen</w> <w xml:id="R.w.783">Baum</w><pc xml:id="R.w.784">,</pc> <w xml:id="R.w.785">er</w> <w xml:id="R.w.786">kauft</w> <w xml:id="R.w.787">keinen</w> <w xml:id="R.w.788">Schrank</w><pc xml:id="R.w.789">.</pc></s> <s xml:id="R.53"><w xml:id="R.w.790">Für</w> <w xml:id="R.w.791">ihn</w> <w xml:id="R.w.792">ist</w> <w xml:id="R.w.793">das</w> <pc xml:id="R.w.794">»</pc><w xml:id="R.w.795">bis</w> <w xml:id="R.w.796">auf</w> <w xml:id="R.w.797">weiteres</w><pc xml:id="R.w.798">«</pc> <w xml:id="R.w.799">keine</w> <w xml:id="R.w.800">Weisheit</w><pc xml:id="R.w.801">,</pc> <w xml:id="R.w.802">sondern</w> <w xml:id="R.w.803">die</w> <w xml:id="R.w.804">Formel</w><pc xml:id="R.w.805">,</pc> <w xml:id="R.w.806">mit</w> <w xml:id="R.w.807">der</w> <w xml:id="R.w.808">ein</w> <w xml:id="R.w.809">Amt</w> <w xml:id="R.w.810">über</w> <w xml:id="R.w.811">sein</w> <w xml:id="R.w.812">Leben</w> <w xml:id="R.w.813">verfügt</w><pc xml:id="R.w.814">.</pc></s> <s xml:id="R.54"><w xml:id="R.w.815">Dieser</w> <w xml:id="R.w.816">Einwand</w> <w xml:id="R.w.817">ist</w> <w xml:id="R.w.818">richtig</w><pc xml:id="R.w.819">,</pc> <w xml:id="R.w.820">und</w> <w xml:id="R.w.821">er</w> <w xml:id="R.w.822">zwingt</w> mich <w xml:id="R.w.823">zu</w> <w xml:id="R.w.824">einer</w> <w xml:id="R.w.825">Unterscheidung</w><pc xml:id="R.w.826">.</pc></s> <s xml:id="R.55"><w xml:id="R.w.827">Wer</w> <w xml:id="R.w.828">bestimmt</w> <w xml:id="R.w.829">das</w> <w xml:id="R.w.830">Weitere</w>?</s> <s xml:id="R.56">Sind <w xml:id="R.w.831">es</w> <w xml:id="R.w.832">diejenigen</w><pc xml:id="R.w.833">,</pc> <w xml:id="R.w.834">die</w> <w xml:id="R.w.835">in</w> <w xml:id="R.w.836">dem</w> <w xml:id="R.w.837">Provisorium</w> <w xml:id="R.w.838">leben</w><pc xml:id="R.w.839">,</pc> <w xml:id="R.w.840">oder</w> <w xml:id="R.w.841">andere</w><pc xml:id="R.w.842">,</pc> <w xml:id="R.w.843">die</w> <w xml:id="R.w.844">es</w> <w xml:id="R.w.845">über</w> <w xml:id="R.w.846">sie</w> <w xml:id="R.w.847">verhängt</w> <w xml:id="R.w.848">haben</w><pc xml:id="R.w.849">?</pc></s> <s xml:id="R.57"><w xml:id="R.w.850">Unsere</w> <w xml:id="R.w.851">Einrichtungen</w> <w xml:id="R.w.852">dürfen</w> <w xml:id="R.w.853">nur</w> <w xml:id="R.w.854">deshalb</w> <w xml:id="R.w.855">widerruflich</w> <w xml:id="R.w.856">sein</w><pc xml:id="R.w.857">,</pc> <w xml:id="R.w.858">weil</w> <w xml:id="R.w.859">das</w> <w xml:id="R.w.860">Recht</w> <w xml:id="R.w.861">jedes</w> <w xml:id="R.w.862">einzelnen</w><pc xml:id="R.w.863">,</pc> <w xml:id="R.w.864">dazusein</w> <w xml:id="R.w.865">und</w> <w xml:id="R.w.866">mitzureden</w><pc xml:id="R.w.867">,</pc> unwiderruflich <w xml:id="R.w.868">ist</w><pc xml:id="R.w.869">.</pc></s></p>

<p><s xml:id="R.58">Damit bin ich wieder bei unserem Grundgesetz.</s> <s xml:id="R.59"><w xml:id="R.w.870">Jede</w> <w xml:id="R.w.871">Generation</w> <w xml:id="R.w.872">nimmt</w> <w xml:id="R.w.873">die</w> <w xml:id="R.w.874">Ordnung</w><pc xml:id="R.w.875">,</pc> <w xml:id="R.w.876">die</w> <w xml:id="R.w.877">sie</w> <w xml:id="R.w.878">vorfindet</w><pc xml:id="R.w.879">,</pc> <w xml:id="R.w.880">entweder</w> <w xml:id="R.w.881">von</w> <w xml:id="R.w.882">neuem</w> <w xml:id="R.w.883">an</w>, <w xml:id="R.w.884">oder</w> sie <w xml:id="R.w.885">läßt</w> <w xml:id="R.w.886">sie</w> <w xml:id="R.w.887">bei</w> <w xml:id="R.w.888">unverändertem</w> <w xml:id="R.w.889">Wortlaut</w> <w xml:id="R.w.890">sterben</w><pc xml:id="R.w.891">.</pc></s> <s xml:id="R.60">Nur <w xml:id="R.w.892">die</w> <w xml:id="R.w.893">Demokratie</w> <w xml:id="R.w.894">hat</w> <w xml:id="R.w.895">aus</w> <w xml:id="R.w.896">dieser</w> <w xml:id="R.w.897">Verlegenheit</w> <w xml:id="R.w.898">ein</w> <w xml:id="R.w.899">Verfahren</w> <w xml:id="R.w.900">gemacht</w><pc xml:id="R.w.901">.</pc></s> <s xml:id="R.61"><w xml:id="R.w.902">Ihre</w> <w xml:id="R.w.903">Regierungen</w> <w xml:id="R.w.904">sind</w> <w xml:id="R.w.905">befristet</w><pc xml:id="R.w.906">,</pc> <w xml:id="R.w.907">ihre</w> <w xml:id="R.w.908">Gesetze</w> <w xml:id="R.w.909">können</w> <w xml:id="R.w.910">aufgehoben</w><pc xml:id="R.w.911">,</pc> <w xml:id="R.w.912">ihre</w> <w xml:id="R.w.913">Urteile</w> <w xml:id="R.w.914">angefochten</w> <w xml:id="R.w.915">werden</w>.</s> <s xml:id="R.62"><w xml:id="R.w.916">Ihre</w> <w xml:id="R.w.917">Mehrheiten</w> <w xml:id="R.w.918">müssen</w> <w xml:id="R.w.919">die</w> <w xml:id="R.w.920">Minderheit</w> <w xml:id="R.w.921">schon</w> <w xml:id="R.w.922">deshalb</w> <w xml:id="R.w.923">schonen</w><pc xml:id="R.w.924">,</pc> <w xml:id="R.w.925">weil</w> <w xml:id="R.w.926">sie</w> <w xml:id="R.w.927">ihr</w> <w xml:id="R.w.928">in</w> <w xml:id="R.w.929">vier</w> <w xml:id="R.w.930">Jahren</w> selbst <w xml:id="R.w.931">angehören</w> <w xml:id="R.w.932">können</w><pc xml:id="R.w.933">.</pc></s> <s xml:id="R.63"><w xml:id="R.w.934">Sie</w> <w xml:id="R.w.935">verspricht</w> uns <w xml:id="R.w.936">nicht</w><pc xml:id="R.w.937">,</pc> <w xml:id="R.w.938">daß</w> <w xml:id="R.w.939">richtig</w> <w xml:id="R.w.940">entschieden</w> <w xml:id="R.w.941">wird</w><pc xml:id="R.w.942">,</pc> <w xml:id="R.w.943">sondern</w> <w xml:id="R.w.944">nur</w><pc xml:id="R.w.945">,</pc> <w xml:id="R.w.946">daß</w> <w xml:id="R.w.947">über</w> <w xml:id="R.w.948">das</w> <w xml:id="R.w.949">Entschiedene</w> <w xml:id="R.w.950">noch</w> <w xml:id="R.w.951">einmal</w> <w xml:id="R.w.952">gesprochen</w> <w xml:id="R.w.953">werden</w> <w xml:id="R.w.954">darf</w><pc xml:id="R.w.955">.</pc></s></p>

<p><s xml:id="R.64"><w xml:id="R.w.956">Eines</w> <w xml:id="R.w.957">Tages</w> <w xml:id="R.w.958">wird</w> <w xml:id="R.w.959">die</w> <w xml:id="R.w.960">neue</w> <w xml:id="R.w.961">Brücke</w> <w xml:id="R.w.962">fertig</w> <w xml:id="R.w.963">sein</w><pc xml:id="R.w.964">,</pc> <w xml:id="R.w.965">und</w> <w xml:id="R.w.966">man</w> <w xml:id="R.w.967">wird</w> <w xml:id="R.w.968">sie</w> <w xml:id="R.w.969">mit</w> <w xml:id="R.w.970">Fahnen</w> <w xml:id="R.w.971">und</w> <w xml:id="R.w.972">Reden</w> <w xml:id="R.w.973">einweihen</w><pc xml:id="R.w.974">.</pc></s> <s xml:id="R.65"><w xml:id="R.w.975">Ich</w> <w xml:id="R.w.976">werde</w> <w xml:id="R.w.977">sie</w> <w xml:id="R.w.978">gern</w> <w xml:id="R.w.979">benutzen</w><pc xml:id="R.w.980">,</pc> <w xml:id="R.w.981">aber</w> <w xml:id="R.w.982">ich</w> <w xml:id="R.w.983">fürchte</w><pc xml:id="R.w.984">,</pc> <w xml:id="R.w.985">daß</w> <w xml:id="R.w.986">wir</w> <w xml:id="R.w.987">über</w> <w xml:id="R.w.988">sie</w> <w xml:id="R.w.989">hinweggehen</w> <w xml:id="R.w.990">werden</w><pc xml:id="R.w.991">,</pc> <w xml:id="R.w.992">ohne</w> <w xml:id="R.w.993">an</w> <w xml:id="R.w.994">den</w> <w xml:id="R.w.995">Fluß</w> <w xml:id="R.w.996">zu</w> <w xml:id="R.w.997">denken</w><pc xml:id="R.w.998">.</pc></s> <s xml:id="R.66"><w xml:id="R.w.999">Auf</w> <w xml:id="R.w.1000">der</w> <w xml:id="R.w.1001">hölzernen</w> <w xml:id="R.w.1002">konnte</w> <w xml:id="R.w.1003">man</w> <w xml:id="R.w.1004">das</w> <w xml:id="R.w.1005">nicht</w><pc xml:id="R.w.1006">,</pc> denn <w xml:id="R.w.1007">durch</w> <w xml:id="R.w.1008">die</w> <w xml:id="R.w.1009">Fugen</w> <w xml:id="R.w.1010">sah</w> <w xml:id="R.w.1011">man</w> <w xml:id="R.w.1012">das</w> <w xml:id="R.w.1013">Wasser</w><pc xml:id="R.w.1014">.</pc></s> <s xml:id="R.67"><w xml:id="R.w.1015">Jeder</w> <w xml:id="R.w.1016">wußte</w><pc xml:id="R.w.1017">,</pc> <w xml:id="R.w.1018">daß</w> <w xml:id="R.w.1019">sie</w> <w xml:id="R.w.1020">von</w> <w xml:id="R.w.1021">Menschen</w> <w xml:id="R.w.1022">gemacht</w> <w xml:id="R.w.1023">war</w> <w xml:id="R.w.1024">und</w> <w xml:id="R.w.1025">daß</w> <w xml:id="R.w.1026">jeden</w> <w xml:id="R.w.1027">Morgen</w> <w xml:id="R.w.1028">einer</w> <w xml:id="R.w.1029">kommen</w> <w xml:id="R.w.1030">mußte</w><pc xml:id="R.w.1031">,</pc> <w xml:id="R.w.1032">um</w> <w xml:id="R.w.1033">die</w> <w xml:id="R.w.1034">Bolzen</w> <w xml:id="R.w.1035">nachzuziehen</w><pc xml:id="R.w.1036">.</pc></s> <s xml:id="R.68"><w xml:id="R.w.1037">Vielleicht</w> <w xml:id="R.w.1038">ist</w> <w xml:id="R.w.1039">Freiheit</w> <w xml:id="R.w.1040">nichts</w> <w xml:id="R.w.1041">anderes</w> <w xml:id="R.w.1042">als</w> <w xml:id="R.w.1043">dieses</w> <w xml:id="R.w.1044">Wissen</w><pc xml:id="R.w.1045">.</pc></s> <s xml:id="R.69"><w xml:id="R.w.1046">Wenn</w> also <w xml:id="R.w.1047">die</w> <w xml:id="R.w.1048">Balken</w> <w xml:id="R.w.1049">abgefahren</w> <w xml:id="R.w.1050">werden</w><pc xml:id="R.w.1051">,</pc> <w xml:id="R.w.1052">sollten</w> wir <w xml:id="R.w.1053">wenigstens</w> <w xml:id="R.w.1054">das</w> <w xml:id="R.w.1055">Schild</w> <w xml:id="R.w.1056">behalten</w> <w xml:id="R.w.1057">und</w> <w xml:id="R.w.1058">es</w> <w xml:id="R.w.1059">über</w> <w xml:id="R.w.1060">der</w> <w xml:id="R.w.1061">Tür</w> <w xml:id="R.w.1062">des</w> <w xml:id="R.w.1063">Parlaments</w> <w xml:id="R.w.1064">anbringen</w><pc xml:id="R.w.1065">.</pc></s> <s xml:id="R.70"><w xml:id="R.w.1066">Richtig</w> <w xml:id="R.w.1067">gelesen</w><pc xml:id="R.w.1068">,</pc> <w xml:id="R.w.1069">enthält</w> <w xml:id="R.w.1070">es</w> <w xml:id="R.w.1071">keine</w> <w xml:id="R.w.1072">Drohung</w><pc xml:id="R.w.1073">,</pc> <w xml:id="R.w.1074">sondern</w> eine <w xml:id="R.w.1075">Zuversicht</w><pc xml:id="R.w.1076">:</pc> <w xml:id="R.w.1077">daß</w> <w xml:id="R.w.1078">es</w> <w xml:id="R.w.1079">ein</w> <w xml:id="R.w.1080">Weiteres</w> <w xml:id="R.w.1081">geben</w> <w xml:id="R.w.1082">wird</w><pc xml:id="R.w.1083">.</pc></s> <s xml:id="R.71">Ich wünsche Ihnen eine gute Nacht.</s></p></body></text>
</group></text><standOff>
  <interpGrp type="change">
    <interp xml:id="change.identical">identical</interp>
    <interp xml:id="change.spelling">spelling only</interp>
    <interp xml:id="change.emphasis">emphasis</interp>
    <interp xml:id="change.reworded">reworded</interp>
    <interp xml:id="change.shortened">shortened</interp>
    <interp xml:id="change.expanded">expanded</interp>
    <interp xml:id="change.split">split</interp>
    <interp xml:id="change.merged">merged</interp>
    <interp xml:id="change.translated">translated</interp>
    <interp xml:id="change.moved">moved</interp>
  </interpGrp>
  <linkGrp xml:id="pair.1" type="alignment" domains="#text.D #text.R" corresp="#D #R">
    <link xml:id="pair.1.2.2" target="#D.2 #R.2" type="single" subtype="confirmed" ana="#change.split"/>
    <link xml:id="pair.1.2.9" target="#D.2 #R.9" type="proposal" subtype="unconfirmed" cert="0.855" ana="#change.split"/>
    <link xml:id="pair.1.3.10" target="#D.3 #R.10" type="proposal" subtype="unconfirmed" cert="0.9176" ana="#change.split"/>
    <link xml:id="pair.1.3.11" target="#D.3 #R.11" type="proposal" subtype="unconfirmed" cert="0.9025" ana="#change.split"/>
    <link xml:id="pair.1.6.13" target="#D.6 #R.13" type="proposal" subtype="unconfirmed" cert="0.6885" ana="#change.merged"/>
    <link xml:id="pair.1.7.13" target="#D.7 #R.13" type="proposal" subtype="unconfirmed" cert="0.6265" ana="#change.merged"/>
    <link xml:id="pair.1.8.14" target="#D.8 #R.14" type="proposal" subtype="unconfirmed" cert="0.9488" ana="#change.reworded"/>
    <link xml:id="pair.1.9.15" target="#D.9 #R.15" type="proposal" subtype="unconfirmed" cert="0.9157" ana="#change.shortened"/>
    <link xml:id="pair.1.10.24" target="#D.10 #R.24" type="proposal" subtype="unconfirmed" cert="0.782" ana="#change.reworded"/>
    <link xml:id="pair.1.11.25" target="#D.11 #R.25" type="proposal" subtype="unconfirmed" cert="0.8847" ana="#change.reworded"/>
    <link xml:id="pair.1.12.26" target="#D.12 #R.26" type="proposal" subtype="unconfirmed" cert="0.9386" ana="#change.reworded"/>
    <link xml:id="pair.1.14.27" target="#D.14 #R.27" type="proposal" subtype="unconfirmed" cert="0.7379" ana="#change.merged"/>
    <link xml:id="pair.1.15.27" target="#D.15 #R.27" type="proposal" subtype="unconfirmed" cert="0.8308" ana="#change.merged"/>
    <link xml:id="pair.1.17.28" target="#D.17 #R.28" type="proposal" subtype="unconfirmed" cert="0.9137" ana="#change.shortened"/>
    <link xml:id="pair.1.18.29" target="#D.18 #R.29" type="proposal" subtype="unconfirmed" cert="0.9788" ana="#change.reworded"/>
    <link xml:id="pair.1.19.31" target="#D.19 #R.31" type="proposal" subtype="unconfirmed" cert="0.9814" ana="#change.reworded"/>
    <link xml:id="pair.1.20.32" target="#D.20 #R.32" type="proposal" subtype="unconfirmed" cert="0.8582" ana="#change.split"/>
    <link xml:id="pair.1.20.33" target="#D.20 #R.33" type="proposal" subtype="unconfirmed" cert="0.9374" ana="#change.split"/>
    <link xml:id="pair.1.22.34" target="#D.22 #R.34" type="proposal" subtype="unconfirmed" cert="0.9077" ana="#change.split"/>
    <link xml:id="pair.1.22.35" target="#D.22 #R.35" type="proposal" subtype="unconfirmed" cert="0.8525" ana="#change.split"/>
    <link xml:id="pair.1.23.36" target="#D.23 #R.36" type="proposal" subtype="unconfirmed" cert="0.8936" ana="#change.shortened"/>
    <link xml:id="pair.1.25.37" target="#D.25 #R.37" type="proposal" subtype="unconfirmed" cert="0.8152" ana="#change.shortened"/>
    <link xml:id="pair.1.26.16" target="#D.26 #R.16" type="proposal" subtype="unconfirmed" cert="0.8352" ana="#change.reworded #change.moved"/>
    <link xml:id="pair.1.27.17" target="#D.27 #R.17" type="proposal" subtype="unconfirmed" cert="0.9386" ana="#change.reworded #change.moved"/>
    <link xml:id="pair.1.28.18" target="#D.28 #R.18" type="proposal" subtype="unconfirmed" cert="0.9071" ana="#change.split #change.moved"/>
    <link xml:id="pair.1.28.19" target="#D.28 #R.19" type="proposal" subtype="unconfirmed" cert="0.9129" ana="#change.split #change.moved"/>
    <link xml:id="pair.1.30.20" target="#D.30 #R.20" type="proposal" subtype="unconfirmed" cert="0.8624" ana="#change.merged #change.moved"/>
    <link xml:id="pair.1.31.20" target="#D.31 #R.20" type="proposal" subtype="unconfirmed" cert="0.8674" ana="#change.merged #change.moved"/>
    <link xml:id="pair.1.32.21" target="#D.32 #R.21" type="proposal" subtype="unconfirmed" cert="0.7688" ana="#change.split #change.moved"/>
    <link xml:id="pair.1.32.22" target="#D.32 #R.22" type="proposal" subtype="unconfirmed" cert="0.8759" ana="#change.split #change.moved"/>
    <link xml:id="pair.1.33.23" target="#D.33 #R.23" type="proposal" subtype="unconfirmed" cert="0.8275" ana="#change.shortened #change.moved"/>
    <link xml:id="pair.1.43.51" target="#D.43 #R.51" type="proposal" subtype="unconfirmed" cert="0.8786" ana="#change.reworded"/>
    <link xml:id="pair.1.44.52" target="#D.44 #R.52" type="proposal" subtype="unconfirmed" cert="0.93" ana="#change.shortened"/>
    <link xml:id="pair.1.45.53" target="#D.45 #R.53" type="proposal" subtype="unconfirmed" cert="0.9795" ana="#change.shortened"/>
    <link xml:id="pair.1.47.54" target="#D.47 #R.54" type="proposal" subtype="unconfirmed" cert="0.925" ana="#change.shortened"/>
    <link xml:id="pair.1.48.55" target="#D.48 #R.55" type="proposal" subtype="unconfirmed" cert="0.7585" ana="#change.split"/>
    <link xml:id="pair.1.48.56" target="#D.48 #R.56" type="proposal" subtype="unconfirmed" cert="0.8288" ana="#change.split"/>
    <link xml:id="pair.1.49.57" target="#D.49 #R.57" type="proposal" subtype="unconfirmed" cert="0.8417" ana="#change.reworded"/>
    <link xml:id="pair.1.50.46" target="#D.50 #R.46" type="proposal" subtype="unconfirmed" cert="0.8057" ana="#change.shortened #change.moved"/>
    <link xml:id="pair.1.51.47" target="#D.51 #R.47" type="proposal" subtype="unconfirmed" cert="0.7211" ana="#change.split #change.moved"/>
    <link xml:id="pair.1.51.48" target="#D.51 #R.48" type="proposal" subtype="unconfirmed" cert="0.88" ana="#change.split #change.moved"/>
    <link xml:id="pair.1.53.49" target="#D.53 #R.49" type="proposal" subtype="unconfirmed" cert="0.7377" ana="#change.shortened #change.moved"/>
    <link xml:id="pair.1.55.44" target="#D.55 #R.44" type="proposal" subtype="unconfirmed" cert="0.7849" ana="#change.merged #change.moved"/>
    <link xml:id="pair.1.56.44" target="#D.56 #R.44" type="proposal" subtype="unconfirmed" cert="0.6886" ana="#change.merged #change.moved"/>
    <link xml:id="pair.1.57.45" target="#D.57 #R.45" type="proposal" subtype="unconfirmed" cert="0.6871" ana="#change.shortened #change.moved"/>
    <link xml:id="pair.1.58.4" target="#D.58 #R.4" type="proposal" subtype="unconfirmed" cert="0.8547" ana="#change.split #change.moved"/>
    <link xml:id="pair.1.58.5" target="#D.58 #R.5" type="proposal" subtype="unconfirmed" cert="0.7682" ana="#change.split #change.moved"/>
    <link xml:id="pair.1.59.6" target="#D.59 #R.6" type="proposal" subtype="unconfirmed" cert="0.8416" ana="#change.reworded #change.moved"/>
    <link xml:id="pair.1.60.6" target="#D.60 #R.6" type="proposal" subtype="unconfirmed" cert="0.816" ana="#change.reworded #change.moved"/>
    <link xml:id="pair.1.60.7" target="#D.60 #R.7" type="proposal" subtype="unconfirmed" cert="0.7535" ana="#change.reworded #change.moved"/>
    <link xml:id="pair.1.62.59" target="#D.62 #R.59" type="proposal" subtype="unconfirmed" cert="0.7242" ana="#change.shortened"/>
    <link xml:id="pair.1.63.60" target="#D.63 #R.60" type="proposal" subtype="unconfirmed" cert="0.9577" ana="#change.shortened"/>
    <link xml:id="pair.1.64.61" target="#D.64 #R.61" type="proposal" subtype="unconfirmed" cert="0.9084" ana="#change.split"/>
    <link xml:id="pair.1.64.62" target="#D.64 #R.62" type="proposal" subtype="unconfirmed" cert="0.8204" ana="#change.split"/>
    <link xml:id="pair.1.65.63" target="#D.65 #R.63" type="proposal" subtype="unconfirmed" cert="0.8563" ana="#change.expanded"/>
    <link xml:id="pair.1.66.38" target="#D.66 #R.38" type="proposal" subtype="unconfirmed" cert="0.7307" ana="#change.shortened #change.moved"/>
    <link xml:id="pair.1.67.39" target="#D.67 #R.39" type="proposal" subtype="unconfirmed" cert="0.8371" ana="#change.shortened #change.moved"/>
    <link xml:id="pair.1.68.41" target="#D.68 #R.41" type="proposal" subtype="unconfirmed" cert="0.8381" ana="#change.reworded #change.moved"/>
    <link xml:id="pair.1.70.42" target="#D.70 #R.42" type="proposal" subtype="unconfirmed" cert="0.7834" ana="#change.shortened #change.moved"/>
    <link xml:id="pair.1.71.43" target="#D.71 #R.43" type="proposal" subtype="unconfirmed" cert="0.6774" ana="#change.shortened #change.moved"/>
    <link xml:id="pair.1.74.64" target="#D.74 #R.64" type="proposal" subtype="unconfirmed" cert="0.9535" ana="#change.shortened"/>
    <link xml:id="pair.1.75.65" target="#D.75 #R.65" type="proposal" subtype="unconfirmed" cert="0.6398" ana="#change.merged"/>
    <link xml:id="pair.1.76.65" target="#D.76 #R.65" type="proposal" subtype="unconfirmed" cert="0.9264" ana="#change.merged"/>
    <link xml:id="pair.1.77.66" target="#D.77 #R.66" type="proposal" subtype="unconfirmed" cert="0.9798" ana="#change.shortened"/>
    <link xml:id="pair.1.78.67" target="#D.78 #R.67" type="proposal" subtype="unconfirmed" cert="0.9868" ana="#change.identical"/>
    <link xml:id="pair.1.79.68" target="#D.79 #R.68" type="proposal" subtype="unconfirmed" cert="0.9746" ana="#change.shortened"/>
    <link xml:id="pair.1.80.69" target="#D.80 #R.69" type="proposal" subtype="unconfirmed" cert="0.9721" ana="#change.reworded"/>
    <link xml:id="pair.1.81.70" target="#D.81 #R.70" type="proposal" subtype="unconfirmed" cert="0.9887" ana="#change.shortened"/>
  </linkGrp>
  <note type="signature" target="#pair.1">method:crossline|model:none|level:sentence|threshold:0.4|shapes:1-n|version:0.2.0</note>
  <note type="no-counterpart" n="a" target="#D.4" corresp="#pair.1"/>
  <note type="remark" n="a" target="#D.5" corresp="#pair.1">Bleistift am Rand: ſo?</note>
  <interpGrp type="decision">
    <interp xml:id="decision.bounded">the editor chose the variant's boundaries</interp>
    <interp xml:id="decision.dismissed">the editor dismissed the variant</interp>
    <interp xml:id="decision.as_spelling">the variant counts as a spelling in this place</interp>
  </interpGrp>
  <spanGrp type="variant" subtype="substitution" ana="#decision.dismissed">
    <span from="#D.at.24" to="#D.at.44"/>
    <span from="#R.at.138" to="#R.at.237"/>
  </spanGrp>
  <spanGrp type="variant" subtype="substitution">
    <desc type="category">Stil</desc>
    <span from="#D.at.145" to="#D.at.152"/>
    <span from="#R.at.840" to="#R.at.869"/>
  </spanGrp>
  <spanGrp type="variant" subtype="substitution">
    <desc type="note">Für das Ohr, ſo.</desc>
    <span from="#D.at.145" to="#D.at.152"/>
    <span from="#R.at.840" to="#R.at.869"/>
  </spanGrp>
  <spanGrp type="variant" subtype="substitution" ana="#decision.bounded">
    <span from="#D.at.732" to="#D.at.739"/>
    <span from="#R.at.1148" to="#R.at.1165"/>
  </spanGrp>
  <list type="equivalences">
    <item>
      <w>hab</w>
      <w>habe</w>
    </item>
  </list>
  <spanGrp type="word-links" corresp="#pair.1">
    <span target="#D.w.1" corresp="#R.w.1" type="single"/>
    <span target="#D.w.2" corresp="#R.w.1" type="single"/>
    <span target="#D.w.4" corresp="#R.w.2" type="proposal" cert="0.678"/>
    <span target="#D.w.5" corresp="#R.w.76" type="proposal" cert="0.949"/>
    <span target="#D.w.6" corresp="#R.w.77" type="proposal" cert="1.0"/>
    <span target="#D.w.7" corresp="#R.w.78" type="proposal" cert="1.0"/>
    <span target="#D.w.8" corresp="#R.w.79" type="proposal" cert="1.0"/>
    <span target="#D.w.9" corresp="#R.w.80" type="proposal" cert="1.0"/>
    <span target="#D.w.10" corresp="#R.w.81" type="proposal" cert="1.0"/>
    <span target="#D.w.11" corresp="#R.w.82" type="proposal" cert="0.95"/>
    <span target="#D.w.12" corresp="#R.w.83" type="proposal" cert="0.991"/>
    <span target="#D.w.13" corresp="#R.w.84" type="proposal" cert="0.907"/>
    <span target="#D.w.14" corresp="#R.w.85" type="proposal" cert="0.999"/>
    <span target="#D.w.15" corresp="#R.w.86" type="proposal" cert="1.0"/>
    <span target="#D.w.16" corresp="#R.w.87" type="proposal" cert="1.0"/>
    <span target="#D.w.17" corresp="#R.w.88" type="proposal" cert="0.998"/>
    <span target="#D.w.18" corresp="#R.w.89" type="proposal" cert="1.0"/>
    <span target="#D.w.19" corresp="#R.w.90" type="proposal" cert="0.996"/>
    <span target="#D.w.20" corresp="#R.w.91" type="proposal" cert="1.0"/>
    <span target="#D.w.21" corresp="#R.w.92" type="proposal" cert="1.0"/>
    <span target="#D.w.22" corresp="#R.w.93" type="proposal" cert="1.0"/>
    <span target="#D.w.23" corresp="#R.w.94" type="proposal" cert="1.0"/>
    <span target="#D.w.24" corresp="#R.w.95" type="proposal" cert="1.0"/>
    <span target="#D.w.25" corresp="#R.w.96" type="proposal" cert="0.991"/>
    <span target="#D.w.26" corresp="#R.w.100" type="proposal" cert="0.997"/>
    <span target="#D.w.27" corresp="#R.w.101" type="proposal" cert="0.999"/>
    <span target="#D.w.28" corresp="#R.w.102" type="proposal" cert="0.999"/>
    <span target="#D.w.29" corresp="#R.w.103" type="proposal" cert="0.999"/>
    <span target="#D.w.30" corresp="#R.w.104" type="proposal" cert="0.999"/>
    <span target="#D.w.31" corresp="#R.w.105" type="proposal" cert="0.999"/>
    <span target="#D.w.32" corresp="#R.w.106" type="proposal" cert="0.998"/>
    <span target="#D.w.33" corresp="#R.w.107" type="proposal" cert="0.999"/>
    <span target="#D.w.34" corresp="#R.w.108" type="proposal" cert="0.999"/>
    <span target="#D.w.35" corresp="#R.w.109" type="proposal" cert="0.999"/>
    <span target="#D.w.36" corresp="#R.w.110" type="proposal" cert="0.997"/>
    <span target="#D.w.37" corresp="#R.w.97" type="proposal" cert="0.994"/>
    <span target="#D.w.38" corresp="#R.w.98" type="proposal" cert="0.999"/>
    <span target="#D.w.39" corresp="#R.w.99" type="proposal" cert="0.997"/>
    <span target="#D.w.40" corresp="#R.w.119" type="proposal" cert="0.623"/>
    <span target="#D.w.41" corresp="#R.w.111" type="proposal" cert="0.997"/>
    <span target="#D.w.42" corresp="#R.w.112" type="proposal" cert="0.999"/>
    <span target="#D.w.43" corresp="#R.w.113" type="proposal" cert="1.0"/>
    <span target="#D.w.44" corresp="#R.w.114" type="proposal" cert="1.0"/>
    <span target="#D.w.45" corresp="#R.w.115" type="proposal" cert="1.0"/>
    <span target="#D.w.46" corresp="#R.w.116" type="proposal" cert="1.0"/>
    <span target="#D.w.47" corresp="#R.w.117" type="proposal" cert="0.997"/>
    <span target="#D.w.48" corresp="#R.w.118" type="proposal" cert="0.998"/>
    <span target="#D.w.49" corresp="#R.w.120" type="proposal" cert="1.0"/>
    <span target="#D.w.50" corresp="#R.w.121" type="proposal" cert="1.0"/>
    <span target="#D.w.51" corresp="#R.w.122" type="proposal" cert="1.0"/>
    <span target="#D.w.52" corresp="#R.w.123" type="proposal" cert="1.0"/>
    <span target="#D.w.53" corresp="#R.w.124" type="proposal" cert="1.0"/>
    <span target="#D.w.54" corresp="#R.w.125" type="proposal" cert="1.0"/>
    <span target="#D.w.55" corresp="#R.w.126" type="proposal" cert="1.0"/>
    <span target="#D.w.56" corresp="#R.w.127" type="proposal" cert="1.0"/>
    <span target="#D.w.57" corresp="#R.w.128" type="proposal" cert="0.998"/>
    <span target="#D.w.58" corresp="#R.w.129" type="proposal" cert="0.988"/>
    <span target="#D.w.59" corresp="#R.w.130" type="proposal" cert="0.998"/>
    <span target="#D.w.60" corresp="#R.w.131" type="proposal" cert="0.999"/>
    <span target="#D.w.61" corresp="#R.w.132" type="proposal" cert="0.999"/>
    <span target="#D.w.62" corresp="#R.w.133" type="proposal" cert="0.999"/>
    <span target="#D.w.63" corresp="#R.w.134" type="proposal" cert="0.999"/>
    <span target="#D.w.64" corresp="#R.w.135" type="proposal" cert="0.993"/>
    <span target="#D.w.65" corresp="#R.w.136" type="proposal" cert="0.999"/>
    <span target="#D.w.66" corresp="#R.w.137" type="proposal" cert="0.997"/>
    <span target="#D.w.67" corresp="#R.w.138" type="proposal" cert="0.999"/>
    <span target="#D.w.68" corresp="#R.w.139" type="proposal" cert="0.999"/>
    <span target="#D.w.69" corresp="#R.w.140" type="proposal" cert="0.999"/>
    <span target="#D.w.70" corresp="#R.w.141" type="proposal" cert="0.887"/>
    <span target="#D.w.71" corresp="#R.w.141" type="proposal" cert="0.502"/>
    <span target="#D.w.72" corresp="#R.w.142" type="proposal" cert="0.998"/>
    <span target="#D.w.73" corresp="#R.w.143" type="proposal" cert="0.999"/>
    <span target="#D.w.74" corresp="#R.w.144" type="proposal" cert="0.999"/>
    <span target="#D.w.75" corresp="#R.w.145" type="proposal" cert="0.997"/>
    <span target="#D.w.76" corresp="#R.w.146" type="proposal" cert="1.0"/>
    <span target="#D.w.77" corresp="#R.w.147" type="proposal" cert="1.0"/>
    <span target="#D.w.78" corresp="#R.w.148" type="proposal" cert="1.0"/>
    <span target="#D.w.79" corresp="#R.w.149" type="proposal" cert="1.0"/>
    <span target="#D.w.80" corresp="#R.w.150" type="proposal" cert="1.0"/>
    <span target="#D.w.81" corresp="#R.w.151" type="proposal" cert="1.0"/>
    <span target="#D.w.82" corresp="#R.w.152" type="proposal" cert="1.0"/>
    <span target="#D.w.83" corresp="#R.w.153" type="proposal" cert="1.0"/>
    <span target="#D.w.84" corresp="#R.w.154" type="proposal" cert="1.0"/>
    <span target="#D.w.85" corresp="#R.w.155" type="proposal" cert="1.0"/>
    <span target="#D.w.86" corresp="#R.w.156" type="proposal" cert="1.0"/>
    <span target="#D.w.87" corresp="#R.w.157" type="proposal" cert="1.0"/>
    <span target="#D.w.88" corresp="#R.w.158" type="proposal" cert="1.0"/>
    <span target="#D.w.89" corresp="#R.w.159" type="proposal" cert="1.0"/>
    <span target="#D.w.90" corresp="#R.w.160" type="proposal" cert="0.671"/>
    <span target="#D.w.91" corresp="#R.w.161" type="proposal" cert="0.999"/>
    <span target="#D.w.92" corresp="#R.w.162" type="proposal" cert="1.0"/>
    <span target="#D.w.93" corresp="#R.w.163" type="proposal" cert="0.999"/>
    <span target="#D.w.94" corresp="#R.w.164" type="proposal" cert="0.999"/>
    <span target="#D.w.95" corresp="#R.w.165" type="proposal" cert="0.994"/>
    <span target="#D.w.96" corresp="#R.w.166" type="proposal" cert="0.999"/>
    <span target="#D.w.97" corresp="#R.w.167" type="proposal" cert="1.0"/>
    <span target="#D.w.98" corresp="#R.w.168" type="proposal" cert="1.0"/>
    <span target="#D.w.99" corresp="#R.w.169" type="proposal" cert="0.987"/>
    <span target="#D.w.100" corresp="#R.w.170" type="proposal" cert="0.999"/>
    <span target="#D.w.101" corresp="#R.w.171" type="proposal" cert="0.994"/>
    <span target="#D.w.102" corresp="#R.w.172" type="proposal" cert="1.0"/>
    <span target="#D.w.103" corresp="#R.w.173" type="proposal" cert="0.988"/>
    <span target="#D.w.104" corresp="#R.w.174" type="proposal" cert="1.0"/>
    <span target="#D.w.105" corresp="#R.w.175" type="proposal" cert="1.0"/>
    <span target="#D.w.106" corresp="#R.w.176" type="proposal" cert="0.999"/>
    <span target="#D.w.107" corresp="#R.w.177" type="proposal" cert="0.665"/>
    <span target="#D.w.108" corresp="#R.w.178" type="proposal" cert="1.0"/>
    <span target="#D.w.109" corresp="#R.w.179" type="proposal" cert="1.0"/>
    <span target="#D.w.110" corresp="#R.w.180" type="proposal" cert="1.0"/>
    <span target="#D.w.111" corresp="#R.w.181" type="proposal" cert="1.0"/>
    <span target="#D.w.112" corresp="#R.w.182" type="proposal" cert="1.0"/>
    <span target="#D.w.113" corresp="#R.w.183" type="proposal" cert="1.0"/>
    <span target="#D.w.114" corresp="#R.w.184" type="proposal" cert="1.0"/>
    <span target="#D.w.115" corresp="#R.w.185" type="proposal" cert="1.0"/>
    <span target="#D.w.116" corresp="#R.w.186" type="proposal" cert="1.0"/>
    <span target="#D.w.117" corresp="#R.w.191" type="proposal" cert="0.996"/>
    <span target="#D.w.118" corresp="#R.w.192" type="proposal" cert="0.997"/>
    <span target="#D.w.119" corresp="#R.w.187" type="proposal" cert="0.991"/>
    <span target="#D.w.120" corresp="#R.w.188" type="proposal" cert="0.999"/>
    <span target="#D.w.121" corresp="#R.w.189" type="proposal" cert="0.946"/>
    <span target="#D.w.122" corresp="#R.w.194" type="proposal" cert="0.904"/>
    <span target="#D.w.123" corresp="#R.w.190" type="proposal" cert="0.735"/>
    <span target="#D.w.124" corresp="#R.w.195" type="proposal" cert="0.983"/>
    <span target="#D.w.125" corresp="#R.w.196" type="proposal" cert="0.999"/>
    <span target="#D.w.126" corresp="#R.w.197" type="proposal" cert="0.998"/>
    <span target="#D.w.127" corresp="#R.w.193" type="proposal" cert="0.877"/>
    <span target="#D.w.128" corresp="#R.w.198" type="proposal" cert="0.88"/>
    <span target="#D.w.129" corresp="#R.w.200" type="proposal" cert="0.83"/>
    <span target="#D.w.130" corresp="#R.w.202" type="proposal" cert="0.979"/>
    <span target="#D.w.131" corresp="#R.w.201" type="proposal" cert="0.981"/>
    <span target="#D.w.132" corresp="#R.w.203" type="proposal" cert="0.998"/>
    <span target="#D.w.133" corresp="#R.w.204" type="proposal" cert="1.0"/>
    <span target="#D.w.134" corresp="#R.w.205" type="proposal" cert="0.997"/>
    <span target="#D.w.135" corresp="#R.w.199" type="proposal" cert="0.855"/>
    <span target="#D.w.136" corresp="#R.w.206" type="proposal" cert="1.0"/>
    <span target="#D.w.137" corresp="#R.w.343" type="proposal" cert="0.511"/>
    <span target="#D.w.138" corresp="#R.w.344" type="proposal" cert="0.997"/>
    <span target="#D.w.139" corresp="#R.w.345" type="proposal" cert="0.803"/>
    <span target="#D.w.140" corresp="#R.w.346" type="proposal" cert="0.999"/>
    <span target="#D.w.141" corresp="#R.w.347" type="proposal" cert="0.996"/>
    <span target="#D.w.142" corresp="#R.w.348" type="proposal" cert="1.0"/>
    <span target="#D.w.143" corresp="#R.w.349" type="proposal" cert="1.0"/>
    <span target="#D.w.144" corresp="#R.w.350" type="proposal" cert="1.0"/>
    <span target="#D.w.145" corresp="#R.w.351" type="proposal" cert="1.0"/>
    <span target="#D.w.146" corresp="#R.w.352" type="proposal" cert="1.0"/>
    <span target="#D.w.147" corresp="#R.w.353" type="proposal" cert="1.0"/>
    <span target="#D.w.148" corresp="#R.w.354" type="proposal" cert="0.996"/>
    <span target="#D.w.149" corresp="#R.w.355" type="proposal" cert="1.0"/>
    <span target="#D.w.150" corresp="#R.w.356" type="proposal" cert="1.0"/>
    <span target="#D.w.151" corresp="#R.w.357" type="proposal" cert="1.0"/>
    <span target="#D.w.152" corresp="#R.w.358" type="proposal" cert="1.0"/>
    <span target="#D.w.153" corresp="#R.w.359" type="proposal" cert="1.0"/>
    <span target="#D.w.154" corresp="#R.w.360" type="proposal" cert="1.0"/>
    <span target="#D.w.155" corresp="#R.w.361" type="proposal" cert="1.0"/>
    <span target="#D.w.156" corresp="#R.w.362" type="proposal" cert="1.0"/>
    <span target="#D.w.157" corresp="#R.w.363" type="proposal" cert="1.0"/>
    <span target="#D.w.158" corresp="#R.w.368" type="proposal" cert="0.511"/>
    <span target="#D.w.159" corresp="#R.w.364" type="proposal" cert="0.999"/>
    <span target="#D.w.160" corresp="#R.w.365" type="proposal" cert="0.999"/>
    <span target="#D.w.161" corresp="#R.w.366" type="proposal" cert="0.999"/>
    <span target="#D.w.162" corresp="#R.w.367" type="proposal" cert="0.997"/>
    <span target="#D.w.163" corresp="#R.w.368" type="proposal" cert="0.962"/>
    <span target="#D.w.164" corresp="#R.w.369" type="proposal" cert="0.998"/>
    <span target="#D.w.165" corresp="#R.w.370" type="proposal" cert="1.0"/>
    <span target="#D.w.166" corresp="#R.w.371" type="proposal" cert="1.0"/>
    <span target="#D.w.167" corresp="#R.w.372" type="proposal" cert="1.0"/>
    <span target="#D.w.168" corresp="#R.w.373" type="proposal" cert="1.0"/>
    <span target="#D.w.169" corresp="#R.w.374" type="proposal" cert="1.0"/>
    <span target="#D.w.170" corresp="#R.w.375" type="proposal" cert="0.999"/>
    <span target="#D.w.171" corresp="#R.w.376" type="proposal" cert="0.997"/>
    <span target="#D.w.172" corresp="#R.w.386" type="proposal" cert="0.696"/>
    <span target="#D.w.173" corresp="#R.w.377" type="proposal" cert="0.911"/>
    <span target="#D.w.174" corresp="#R.w.378" type="proposal" cert="0.997"/>
    <span target="#D.w.175" corresp="#R.w.379" type="proposal" cert="0.807"/>
    <span target="#D.w.176" corresp="#R.w.380" type="proposal" cert="0.986"/>
    <span target="#D.w.177" corresp="#R.w.381" type="proposal" cert="0.979"/>
    <span target="#D.w.178" corresp="#R.w.382" type="proposal" cert="0.989"/>
    <span target="#D.w.179" corresp="#R.w.383" type="proposal" cert="0.999"/>
    <span target="#D.w.180" corresp="#R.w.384" type="proposal" cert="0.746"/>
    <span target="#D.w.181" corresp="#R.w.385" type="proposal" cert="0.997"/>
    <span target="#D.w.182" corresp="#R.w.387" type="proposal" cert="0.928"/>
    <span target="#D.w.183" corresp="#R.w.388" type="proposal" cert="0.966"/>
    <span target="#D.w.184" corresp="#R.w.389" type="proposal" cert="0.971"/>
    <span target="#D.w.185" corresp="#R.w.390" type="proposal" cert="0.907"/>
    <span target="#D.w.186" corresp="#R.w.391" type="proposal" cert="0.998"/>
    <span target="#D.w.187" corresp="#R.w.392" type="proposal" cert="0.998"/>
    <span target="#D.w.188" corresp="#R.w.393" type="proposal" cert="0.983"/>
    <span target="#D.w.189" corresp="#R.w.394" type="proposal" cert="0.999"/>
    <span target="#D.w.190" corresp="#R.w.395" type="proposal" cert="0.999"/>
    <span target="#D.w.191" corresp="#R.w.396" type="proposal" cert="1.0"/>
    <span target="#D.w.192" corresp="#R.w.397" type="proposal" cert="1.0"/>
    <span target="#D.w.193" corresp="#R.w.398" type="proposal" cert="1.0"/>
    <span target="#D.w.194" corresp="#R.w.399" type="proposal" cert="1.0"/>
    <span target="#D.w.195" corresp="#R.w.400" type="proposal" cert="1.0"/>
    <span target="#D.w.196" corresp="#R.w.401" type="proposal" cert="1.0"/>
    <span target="#D.w.197" corresp="#R.w.402" type="proposal" cert="1.0"/>
    <span target="#D.w.198" corresp="#R.w.403" type="proposal" cert="1.0"/>
    <span target="#D.w.199" corresp="#R.w.404" type="proposal" cert="1.0"/>
    <span target="#D.w.200" corresp="#R.w.405" type="proposal" cert="0.995"/>
    <span target="#D.w.201" corresp="#R.w.406" type="proposal" cert="1.0"/>
    <span target="#D.w.202" corresp="#R.w.407" type="proposal" cert="0.997"/>
    <span target="#D.w.203" corresp="#R.w.410" type="proposal" cert="0.943"/>
    <span target="#D.w.204" corresp="#R.w.409" type="proposal" cert="0.973"/>
    <span target="#D.w.205" corresp="#R.w.411" type="proposal" cert="0.971"/>
    <span target="#D.w.206" corresp="#R.w.410" type="proposal" cert="0.539"/>
    <span target="#D.w.207" corresp="#R.w.408" type="proposal" cert="0.831"/>
    <span target="#D.w.208" corresp="#R.w.412" type="proposal" cert="0.997"/>
    <span target="#D.w.209" corresp="#R.w.413" type="proposal" cert="0.999"/>
    <span target="#D.w.210" corresp="#R.w.414" type="proposal" cert="0.999"/>
    <span target="#D.w.211" corresp="#R.w.415" type="proposal" cert="0.998"/>
    <span target="#D.w.212" corresp="#R.w.416" type="proposal" cert="1.0"/>
    <span target="#D.w.213" corresp="#R.w.417" type="proposal" cert="1.0"/>
    <span target="#D.w.214" corresp="#R.w.418" type="proposal" cert="1.0"/>
    <span target="#D.w.215" corresp="#R.w.419" type="proposal" cert="1.0"/>
    <span target="#D.w.216" corresp="#R.w.420" type="proposal" cert="1.0"/>
    <span target="#D.w.217" corresp="#R.w.421" type="proposal" cert="1.0"/>
    <span target="#D.w.218" corresp="#R.w.422" type="proposal" cert="1.0"/>
    <span target="#D.w.219" corresp="#R.w.423" type="proposal" cert="1.0"/>
    <span target="#D.w.220" corresp="#R.w.424" type="proposal" cert="1.0"/>
    <span target="#D.w.221" corresp="#R.w.425" type="proposal" cert="1.0"/>
    <span target="#D.w.222" corresp="#R.w.426" type="proposal" cert="1.0"/>
    <span target="#D.w.223" corresp="#R.w.427" type="proposal" cert="1.0"/>
    <span target="#D.w.224" corresp="#R.w.428" type="proposal" cert="1.0"/>
    <span target="#D.w.225" corresp="#R.w.429" type="proposal" cert="1.0"/>
    <span target="#D.w.226" corresp="#R.w.430" type="proposal" cert="1.0"/>
    <span target="#D.w.227" corresp="#R.w.431" type="proposal" cert="1.0"/>
    <span target="#D.w.228" corresp="#R.w.432" type="proposal" cert="1.0"/>
    <span target="#D.w.229" corresp="#R.w.433" type="proposal" cert="0.998"/>
    <span target="#D.w.230" corresp="#R.w.434" type="proposal" cert="1.0"/>
    <span target="#D.w.231" corresp="#R.w.435" type="proposal" cert="1.0"/>
    <span target="#D.w.232" corresp="#R.w.436" type="proposal" cert="0.999"/>
    <span target="#D.w.233" corresp="#R.w.437" type="proposal" cert="1.0"/>
    <span target="#D.w.234" corresp="#R.w.438" type="proposal" cert="0.975"/>
    <span target="#D.w.235" corresp="#R.w.439" type="proposal" cert="0.987"/>
    <span target="#D.w.236" corresp="#R.w.440" type="proposal" cert="0.999"/>
    <span target="#D.w.237" corresp="#R.w.457" type="proposal" cert="0.992"/>
    <span target="#D.w.238" corresp="#R.w.456" type="proposal" cert="0.988"/>
    <span target="#D.w.239" corresp="#R.w.458" type="proposal" cert="0.983"/>
    <span target="#D.w.240" corresp="#R.w.455" type="proposal" cert="0.602"/>
    <span target="#D.w.241" corresp="#R.w.441" type="proposal" cert="0.998"/>
    <span target="#D.w.242" corresp="#R.w.442" type="proposal" cert="1.0"/>
    <span target="#D.w.243" corresp="#R.w.443" type="proposal" cert="1.0"/>
    <span target="#D.w.244" corresp="#R.w.444" type="proposal" cert="1.0"/>
    <span target="#D.w.245" corresp="#R.w.445" type="proposal" cert="0.995"/>
    <span target="#D.w.246" corresp="#R.w.446" type="proposal" cert="1.0"/>
    <span target="#D.w.247" corresp="#R.w.447" type="proposal" cert="1.0"/>
    <span target="#D.w.248" corresp="#R.w.448" type="proposal" cert="0.999"/>
    <span target="#D.w.249" corresp="#R.w.449" type="proposal" cert="0.999"/>
    <span target="#D.w.250" corresp="#R.w.450" type="proposal" cert="1.0"/>
    <span target="#D.w.251" corresp="#R.w.451" type="proposal" cert="0.999"/>
    <span target="#D.w.252" corresp="#R.w.452" type="proposal" cert="1.0"/>
    <span target="#D.w.253" corresp="#R.w.453" type="proposal" cert="1.0"/>
    <span target="#D.w.254" corresp="#R.w.454" type="proposal" cert="0.998"/>
    <span target="#D.w.255" corresp="#R.w.459" type="proposal" cert="1.0"/>
    <span target="#D.w.256" corresp="#R.w.460" type="proposal" cert="1.0"/>
    <span target="#D.w.257" corresp="#R.w.461" type="proposal" cert="1.0"/>
    <span target="#D.w.258" corresp="#R.w.462" type="proposal" cert="1.0"/>
    <span target="#D.w.259" corresp="#R.w.463" type="proposal" cert="1.0"/>
    <span target="#D.w.260" corresp="#R.w.464" type="proposal" cert="1.0"/>
    <span target="#D.w.261" corresp="#R.w.465" type="proposal" cert="1.0"/>
    <span target="#D.w.262" corresp="#R.w.466" type="proposal" cert="1.0"/>
    <span target="#D.w.263" corresp="#R.w.467" type="proposal" cert="1.0"/>
    <span target="#D.w.264" corresp="#R.w.468" type="proposal" cert="1.0"/>
    <span target="#D.w.265" corresp="#R.w.469" type="proposal" cert="1.0"/>
    <span target="#D.w.266" corresp="#R.w.470" type="proposal" cert="1.0"/>
    <span target="#D.w.267" corresp="#R.w.471" type="proposal" cert="1.0"/>
    <span target="#D.w.268" corresp="#R.w.472" type="proposal" cert="1.0"/>
    <span target="#D.w.269" corresp="#R.w.473" type="proposal" cert="1.0"/>
    <span target="#D.w.270" corresp="#R.w.474" type="proposal" cert="1.0"/>
    <span target="#D.w.271" corresp="#R.w.475" type="proposal" cert="1.0"/>
    <span target="#D.w.272" corresp="#R.w.476" type="proposal" cert="1.0"/>
    <span target="#D.w.273" corresp="#R.w.477" type="proposal" cert="1.0"/>
    <span target="#D.w.274" corresp="#R.w.478" type="proposal" cert="1.0"/>
    <span target="#D.w.275" corresp="#R.w.479" type="proposal" cert="1.0"/>
    <span target="#D.w.276" corresp="#R.w.480" type="proposal" cert="1.0"/>
    <span target="#D.w.277" corresp="#R.w.481" type="proposal" cert="1.0"/>
    <span target="#D.w.278" corresp="#R.w.482" type="proposal" cert="0.825"/>
    <span target="#D.w.279" corresp="#R.w.483" type="proposal" cert="0.999"/>
    <span target="#D.w.280" corresp="#R.w.484" type="proposal" cert="1.0"/>
    <span target="#D.w.281" corresp="#R.w.485" type="proposal" cert="1.0"/>
    <span target="#D.w.282" corresp="#R.w.486" type="proposal" cert="1.0"/>
    <span target="#D.w.283" corresp="#R.w.487" type="proposal" cert="1.0"/>
    <span target="#D.w.284" corresp="#R.w.488" type="proposal" cert="1.0"/>
    <span target="#D.w.285" corresp="#R.w.489" type="proposal" cert="1.0"/>
    <span target="#D.w.286" corresp="#R.w.490" type="proposal" cert="1.0"/>
    <span target="#D.w.287" corresp="#R.w.491" type="proposal" cert="1.0"/>
    <span target="#D.w.288" corresp="#R.w.492" type="proposal" cert="1.0"/>
    <span target="#D.w.289" corresp="#R.w.493" type="proposal" cert="1.0"/>
    <span target="#D.w.290" corresp="#R.w.494" type="proposal" cert="1.0"/>
    <span target="#D.w.291" corresp="#R.w.495" type="proposal" cert="1.0"/>
    <span target="#D.w.292" corresp="#R.w.496" type="proposal" cert="1.0"/>
    <span target="#D.w.293" corresp="#R.w.497" type="proposal" cert="1.0"/>
    <span target="#D.w.294" corresp="#R.w.498" type="proposal" cert="1.0"/>
    <span target="#D.w.295" corresp="#R.w.499" type="proposal" cert="1.0"/>
    <span target="#D.w.296" corresp="#R.w.500" type="proposal" cert="1.0"/>
    <span target="#D.w.297" corresp="#R.w.501" type="proposal" cert="1.0"/>
    <span target="#D.w.298" corresp="#R.w.502" type="proposal" cert="1.0"/>
    <span target="#D.w.299" corresp="#R.w.503" type="proposal" cert="1.0"/>
    <span target="#D.w.300" corresp="#R.w.504" type="proposal" cert="1.0"/>
    <span target="#D.w.301" corresp="#R.w.505" type="proposal" cert="1.0"/>
    <span target="#D.w.302" corresp="#R.w.506" type="proposal" cert="1.0"/>
    <span target="#D.w.303" corresp="#R.w.507" type="proposal" cert="1.0"/>
    <span target="#D.w.304" corresp="#R.w.508" type="proposal" cert="1.0"/>
    <span target="#D.w.305" corresp="#R.w.509" type="proposal" cert="1.0"/>
    <span target="#D.w.306" corresp="#R.w.510" type="proposal" cert="1.0"/>
    <span target="#D.w.307" corresp="#R.w.511" type="proposal" cert="1.0"/>
    <span target="#D.w.308" corresp="#R.w.512" type="proposal" cert="1.0"/>
    <span target="#D.w.309" corresp="#R.w.513" type="proposal" cert="1.0"/>
    <span target="#D.w.310" corresp="#R.w.514" type="proposal" cert="1.0"/>
    <span target="#D.w.311" corresp="#R.w.515" type="proposal" cert="1.0"/>
    <span target="#D.w.312" corresp="#R.w.516" type="proposal" cert="1.0"/>
    <span target="#D.w.313" corresp="#R.w.517" type="proposal" cert="1.0"/>
    <span target="#D.w.314" corresp="#R.w.518" type="proposal" cert="1.0"/>
    <span target="#D.w.315" corresp="#R.w.519" type="proposal" cert="0.898"/>
    <span target="#D.w.316" corresp="#R.w.520" type="proposal" cert="1.0"/>
    <span target="#D.w.317" corresp="#R.w.521" type="proposal" cert="1.0"/>
    <span target="#D.w.318" corresp="#R.w.522" type="proposal" cert="1.0"/>
    <span target="#D.w.319" corresp="#R.w.523" type="proposal" cert="1.0"/>
    <span target="#D.w.320" corresp="#R.w.524" type="proposal" cert="1.0"/>
    <span target="#D.w.321" corresp="#R.w.525" type="proposal" cert="1.0"/>
    <span target="#D.w.322" corresp="#R.w.526" type="proposal" cert="1.0"/>
    <span target="#D.w.323" corresp="#R.w.527" type="proposal" cert="1.0"/>
    <span target="#D.w.324" corresp="#R.w.528" type="proposal" cert="1.0"/>
    <span target="#D.w.325" corresp="#R.w.529" type="proposal" cert="1.0"/>
    <span target="#D.w.326" corresp="#R.w.530" type="proposal" cert="1.0"/>
    <span target="#D.w.327" corresp="#R.w.531" type="proposal" cert="1.0"/>
    <span target="#D.w.328" corresp="#R.w.532" type="proposal" cert="0.997"/>
    <span target="#D.w.329" corresp="#R.w.533" type="proposal" cert="1.0"/>
    <span target="#D.w.330" corresp="#R.w.534" type="proposal" cert="0.989"/>
    <span target="#D.w.331" corresp="#R.w.535" type="proposal" cert="0.992"/>
    <span target="#D.w.332" corresp="#R.w.536" type="proposal" cert="1.0"/>
    <span target="#D.w.333" corresp="#R.w.537" type="proposal" cert="1.0"/>
    <span target="#D.w.334" corresp="#R.w.538" type="proposal" cert="1.0"/>
    <span target="#D.w.335" corresp="#R.w.539" type="proposal" cert="1.0"/>
    <span target="#D.w.336" corresp="#R.w.540" type="proposal" cert="0.977"/>
    <span target="#D.w.337" corresp="#R.w.542" type="proposal" cert="0.998"/>
    <span target="#D.w.338" corresp="#R.w.543" type="proposal" cert="0.998"/>
    <span target="#D.w.339" corresp="#R.w.541" type="proposal" cert="0.956"/>
    <span target="#D.w.340" corresp="#R.w.544" type="proposal" cert="1.0"/>
    <span target="#D.w.341" corresp="#R.w.545" type="proposal" cert="1.0"/>
    <span target="#D.w.342" corresp="#R.w.546" type="proposal" cert="1.0"/>
    <span target="#D.w.343" corresp="#R.w.547" type="proposal" cert="1.0"/>
    <span target="#D.w.344" corresp="#R.w.548" type="proposal" cert="1.0"/>
    <span target="#D.w.345" corresp="#R.w.549" type="proposal" cert="1.0"/>
    <span target="#D.w.346" corresp="#R.w.550" type="proposal" cert="1.0"/>
    <span target="#D.w.347" corresp="#R.w.551" type="proposal" cert="1.0"/>
    <span target="#D.w.348" corresp="#R.w.552" type="proposal" cert="1.0"/>
    <span target="#D.w.349" corresp="#R.w.553" type="proposal" cert="1.0"/>
    <span target="#D.w.350" corresp="#R.w.554" type="proposal" cert="1.0"/>
    <span target="#D.w.351" corresp="#R.w.555" type="proposal" cert="1.0"/>
    <span target="#D.w.352" corresp="#R.w.556" type="proposal" cert="1.0"/>
    <span target="#D.w.353" corresp="#R.w.557" type="proposal" cert="1.0"/>
    <span target="#D.w.354" corresp="#R.w.558" type="proposal" cert="1.0"/>
    <span target="#D.w.355" corresp="#R.w.559" type="proposal" cert="1.0"/>
    <span target="#D.w.356" corresp="#R.w.560" type="proposal" cert="1.0"/>
    <span target="#D.w.357" corresp="#R.w.207" type="proposal" cert="1.0"/>
    <span target="#D.w.358" corresp="#R.w.208" type="proposal" cert="1.0"/>
    <span target="#D.w.359" corresp="#R.w.209" type="proposal" cert="0.998"/>
    <span target="#D.w.360" corresp="#R.w.210" type="proposal" cert="1.0"/>
    <span target="#D.w.361" corresp="#R.w.211" type="proposal" cert="1.0"/>
    <span target="#D.w.362" corresp="#R.w.212" type="proposal" cert="1.0"/>
    <span target="#D.w.363" corresp="#R.w.213" type="proposal" cert="1.0"/>
    <span target="#D.w.364" corresp="#R.w.214" type="proposal" cert="1.0"/>
    <span target="#D.w.365" corresp="#R.w.215" type="proposal" cert="1.0"/>
    <span target="#D.w.366" corresp="#R.w.216" type="proposal" cert="1.0"/>
    <span target="#D.w.367" corresp="#R.w.217" type="proposal" cert="1.0"/>
    <span target="#D.w.368" corresp="#R.w.218" type="proposal" cert="1.0"/>
    <span target="#D.w.369" corresp="#R.w.219" type="proposal" cert="0.984"/>
    <span target="#D.w.370" corresp="#R.w.220" type="proposal" cert="0.643"/>
    <span target="#D.w.371" corresp="#R.w.221" type="proposal" cert="0.999"/>
    <span target="#D.w.372" corresp="#R.w.222" type="proposal" cert="1.0"/>
    <span target="#D.w.373" corresp="#R.w.223" type="proposal" cert="1.0"/>
    <span target="#D.w.374" corresp="#R.w.224" type="proposal" cert="1.0"/>
    <span target="#D.w.375" corresp="#R.w.225" type="proposal" cert="1.0"/>
    <span target="#D.w.376" corresp="#R.w.226" type="proposal" cert="1.0"/>
    <span target="#D.w.377" corresp="#R.w.227" type="proposal" cert="1.0"/>
    <span target="#D.w.378" corresp="#R.w.228" type="proposal" cert="1.0"/>
    <span target="#D.w.379" corresp="#R.w.229" type="proposal" cert="1.0"/>
    <span target="#D.w.380" corresp="#R.w.230" type="proposal" cert="1.0"/>
    <span target="#D.w.381" corresp="#R.w.231" type="proposal" cert="0.997"/>
    <span target="#D.w.382" corresp="#R.w.232" type="proposal" cert="1.0"/>
    <span target="#D.w.383" corresp="#R.w.233" type="proposal" cert="0.96"/>
    <span target="#D.w.384" corresp="#R.w.234" type="proposal" cert="0.561"/>
    <span target="#D.w.385" corresp="#R.w.235" type="proposal" cert="0.993"/>
    <span target="#D.w.386" corresp="#R.w.236" type="proposal" cert="0.999"/>
    <span target="#D.w.387" corresp="#R.w.237" type="proposal" cert="0.999"/>
    <span target="#D.w.388" corresp="#R.w.238" type="proposal" cert="0.999"/>
    <span target="#D.w.389" corresp="#R.w.239" type="proposal" cert="0.996"/>
    <span target="#D.w.390" corresp="#R.w.240" type="proposal" cert="0.999"/>
    <span target="#D.w.391" corresp="#R.w.248" type="proposal" cert="0.731"/>
    <span target="#D.w.392" corresp="#R.w.249" type="proposal" cert="0.833"/>
    <span target="#D.w.393" corresp="#R.w.250" type="proposal" cert="0.842"/>
    <span target="#D.w.394" corresp="#R.w.242" type="proposal" cert="0.998"/>
    <span target="#D.w.395" corresp="#R.w.243" type="proposal" cert="1.0"/>
    <span target="#D.w.396" corresp="#R.w.244" type="proposal" cert="1.0"/>
    <span target="#D.w.397" corresp="#R.w.245" type="proposal" cert="1.0"/>
    <span target="#D.w.398" corresp="#R.w.246" type="proposal" cert="0.998"/>
    <span target="#D.w.399" corresp="#R.w.241" type="proposal" cert="0.933"/>
    <span target="#D.w.400" corresp="#R.w.247" type="proposal" cert="0.578"/>
    <span target="#D.w.401" corresp="#R.w.258" type="proposal" cert="0.898"/>
    <span target="#D.w.402" corresp="#R.w.259" type="proposal" cert="0.947"/>
    <span target="#D.w.403" corresp="#R.w.260" type="proposal" cert="0.999"/>
    <span target="#D.w.404" corresp="#R.w.261" type="proposal" cert="0.931"/>
    <span target="#D.w.405" corresp="#R.w.257" type="proposal" cert="0.679"/>
    <span target="#D.w.406" corresp="#R.w.253" type="proposal" cert="0.998"/>
    <span target="#D.w.407" corresp="#R.w.254" type="proposal" cert="1.0"/>
    <span target="#D.w.408" corresp="#R.w.255" type="proposal" cert="0.992"/>
    <span target="#D.w.409" corresp="#R.w.256" type="proposal" cert="0.998"/>
    <span target="#D.w.410" corresp="#R.w.252" type="proposal" cert="0.986"/>
    <span target="#D.w.411" corresp="#R.w.251" type="proposal" cert="0.59"/>
    <span target="#D.w.411" corresp="#R.w.262" type="proposal" cert="0.907"/>
    <span target="#D.w.412" corresp="#R.w.263" type="proposal" cert="1.0"/>
    <span target="#D.w.413" corresp="#R.w.264" type="proposal" cert="1.0"/>
    <span target="#D.w.414" corresp="#R.w.265" type="proposal" cert="1.0"/>
    <span target="#D.w.415" corresp="#R.w.266" type="proposal" cert="1.0"/>
    <span target="#D.w.416" corresp="#R.w.267" type="proposal" cert="1.0"/>
    <span target="#D.w.417" corresp="#R.w.268" type="proposal" cert="1.0"/>
    <span target="#D.w.418" corresp="#R.w.269" type="proposal" cert="1.0"/>
    <span target="#D.w.419" corresp="#R.w.270" type="proposal" cert="1.0"/>
    <span target="#D.w.420" corresp="#R.w.271" type="proposal" cert="1.0"/>
    <span target="#D.w.421" corresp="#R.w.272" type="proposal" cert="1.0"/>
    <span target="#D.w.422" corresp="#R.w.273" type="proposal" cert="1.0"/>
    <span target="#D.w.423" corresp="#R.w.274" type="proposal" cert="1.0"/>
    <span target="#D.w.424" corresp="#R.w.275" type="proposal" cert="1.0"/>
    <span target="#D.w.425" corresp="#R.w.276" type="proposal" cert="1.0"/>
    <span target="#D.w.426" corresp="#R.w.277" type="proposal" cert="1.0"/>
    <span target="#D.w.427" corresp="#R.w.278" type="proposal" cert="1.0"/>
    <span target="#D.w.428" corresp="#R.w.282" type="proposal" cert="0.953"/>
    <span target="#D.w.429" corresp="#R.w.279" type="proposal" cert="0.98"/>
    <span target="#D.w.430" corresp="#R.w.280" type="proposal" cert="0.998"/>
    <span target="#D.w.431" corresp="#R.w.281" type="proposal" cert="0.997"/>
    <span target="#D.w.432" corresp="#R.w.283" type="proposal" cert="0.998"/>
    <span target="#D.w.433" corresp="#R.w.284" type="proposal" cert="1.0"/>
    <span target="#D.w.434" corresp="#R.w.285" type="proposal" cert="1.0"/>
    <span target="#D.w.435" corresp="#R.w.286" type="proposal" cert="1.0"/>
    <span target="#D.w.436" corresp="#R.w.287" type="proposal" cert="1.0"/>
    <span target="#D.w.437" corresp="#R.w.288" type="proposal" cert="1.0"/>
    <span target="#D.w.438" corresp="#R.w.289" type="proposal" cert="1.0"/>
    <span target="#D.w.439" corresp="#R.w.290" type="proposal" cert="1.0"/>
    <span target="#D.w.440" corresp="#R.w.291" type="proposal" cert="1.0"/>
    <span target="#D.w.441" corresp="#R.w.292" type="proposal" cert="1.0"/>
    <span target="#D.w.442" corresp="#R.w.293" type="proposal" cert="1.0"/>
    <span target="#D.w.443" corresp="#R.w.294" type="proposal" cert="1.0"/>
    <span target="#D.w.444" corresp="#R.w.295" type="proposal" cert="1.0"/>
    <span target="#D.w.445" corresp="#R.w.296" type="proposal" cert="1.0"/>
    <span target="#D.w.446" corresp="#R.w.297" type="proposal" cert="1.0"/>
    <span target="#D.w.447" corresp="#R.w.298" type="proposal" cert="1.0"/>
    <span target="#D.w.448" corresp="#R.w.299" type="proposal" cert="1.0"/>
    <span target="#D.w.449" corresp="#R.w.300" type="proposal" cert="1.0"/>
    <span target="#D.w.450" corresp="#R.w.301" type="proposal" cert="1.0"/>
    <span target="#D.w.451" corresp="#R.w.302" type="proposal" cert="1.0"/>
    <span target="#D.w.452" corresp="#R.w.303" type="proposal" cert="1.0"/>
    <span target="#D.w.453" corresp="#R.w.304" type="proposal" cert="1.0"/>
    <span target="#D.w.454" corresp="#R.w.305" type="proposal" cert="0.678"/>
    <span target="#D.w.455" corresp="#R.w.306" type="proposal" cert="0.999"/>
    <span target="#D.w.456" corresp="#R.w.307" type="proposal" cert="1.0"/>
    <span target="#D.w.457" corresp="#R.w.308" type="proposal" cert="0.994"/>
    <span target="#D.w.458" corresp="#R.w.309" type="proposal" cert="0.993"/>
    <span target="#D.w.459" corresp="#R.w.310" type="proposal" cert="0.539"/>
    <span target="#D.w.459" corresp="#R.w.311" type="proposal" cert="0.937"/>
    <span target="#D.w.460" corresp="#R.w.312" type="proposal" cert="0.999"/>
    <span target="#D.w.461" corresp="#R.w.313" type="proposal" cert="1.0"/>
    <span target="#D.w.462" corresp="#R.w.314" type="proposal" cert="0.989"/>
    <span target="#D.w.463" corresp="#R.w.315" type="proposal" cert="0.996"/>
    <span target="#D.w.464" corresp="#R.w.316" type="proposal" cert="1.0"/>
    <span target="#D.w.465" corresp="#R.w.317" type="proposal" cert="1.0"/>
    <span target="#D.w.466" corresp="#R.w.318" type="proposal" cert="0.998"/>
    <span target="#D.w.467" corresp="#R.w.319" type="proposal" cert="1.0"/>
    <span target="#D.w.468" corresp="#R.w.320" type="proposal" cert="1.0"/>
    <span target="#D.w.469" corresp="#R.w.321" type="proposal" cert="1.0"/>
    <span target="#D.w.470" corresp="#R.w.322" type="proposal" cert="1.0"/>
    <span target="#D.w.471" corresp="#R.w.323" type="proposal" cert="1.0"/>
    <span target="#D.w.472" corresp="#R.w.324" type="proposal" cert="1.0"/>
    <span target="#D.w.473" corresp="#R.w.325" type="proposal" cert="1.0"/>
    <span target="#D.w.474" corresp="#R.w.326" type="proposal" cert="1.0"/>
    <span target="#D.w.475" corresp="#R.w.327" type="proposal" cert="1.0"/>
    <span target="#D.w.476" corresp="#R.w.328" type="proposal" cert="1.0"/>
    <span target="#D.w.477" corresp="#R.w.329" type="proposal" cert="1.0"/>
    <span target="#D.w.478" corresp="#R.w.330" type="proposal" cert="1.0"/>
    <span target="#D.w.479" corresp="#R.w.331" type="proposal" cert="1.0"/>
    <span target="#D.w.480" corresp="#R.w.332" type="proposal" cert="1.0"/>
    <span target="#D.w.481" corresp="#R.w.333" type="proposal" cert="1.0"/>
    <span target="#D.w.482" corresp="#R.w.334" type="proposal" cert="1.0"/>
    <span target="#D.w.483" corresp="#R.w.335" type="proposal" cert="1.0"/>
    <span target="#D.w.484" corresp="#R.w.336" type="proposal" cert="1.0"/>
    <span target="#D.w.485" corresp="#R.w.337" type="proposal" cert="1.0"/>
    <span target="#D.w.486" corresp="#R.w.338" type="proposal" cert="1.0"/>
    <span target="#D.w.487" corresp="#R.w.339" type="proposal" cert="1.0"/>
    <span target="#D.w.488" corresp="#R.w.340" type="proposal" cert="1.0"/>
    <span target="#D.w.489" corresp="#R.w.341" type="proposal" cert="1.0"/>
    <span target="#D.w.490" corresp="#R.w.342" type="proposal" cert="1.0"/>
    <span target="#D.w.491" corresp="#R.w.754" type="proposal" cert="1.0"/>
    <span target="#D.w.492" corresp="#R.w.755" type="proposal" cert="1.0"/>
    <span target="#D.w.493" corresp="#R.w.756" type="proposal" cert="1.0"/>
    <span target="#D.w.494" corresp="#R.w.757" type="proposal" cert="1.0"/>
    <span target="#D.w.495" corresp="#R.w.758" type="proposal" cert="1.0"/>
    <span target="#D.w.496" corresp="#R.w.759" type="proposal" cert="1.0"/>
    <span target="#D.w.497" corresp="#R.w.760" type="proposal" cert="1.0"/>
    <span target="#D.w.498" corresp="#R.w.761" type="proposal" cert="1.0"/>
    <span target="#D.w.499" corresp="#R.w.762" type="proposal" cert="1.0"/>
    <span target="#D.w.500" corresp="#R.w.763" type="proposal" cert="1.0"/>
    <span target="#D.w.501" corresp="#R.w.764" type="proposal" cert="1.0"/>
    <span target="#D.w.502" corresp="#R.w.765" type="proposal" cert="1.0"/>
    <span target="#D.w.503" corresp="#R.w.766" type="proposal" cert="1.0"/>
    <span target="#D.w.504" corresp="#R.w.767" type="proposal" cert="1.0"/>
    <span target="#D.w.505" corresp="#R.w.768" type="proposal" cert="1.0"/>
    <span target="#D.w.506" corresp="#R.w.769" type="proposal" cert="1.0"/>
    <span target="#D.w.507" corresp="#R.w.770" type="proposal" cert="1.0"/>
    <span target="#D.w.508" corresp="#R.w.771" type="proposal" cert="0.736"/>
    <span target="#D.w.509" corresp="#R.w.772" type="proposal" cert="0.999"/>
    <span target="#D.w.510" corresp="#R.w.773" type="proposal" cert="0.999"/>
    <span target="#D.w.511" corresp="#R.w.774" type="proposal" cert="1.0"/>
    <span target="#D.w.512" corresp="#R.w.775" type="proposal" cert="1.0"/>
    <span target="#D.w.513" corresp="#R.w.776" type="proposal" cert="0.999"/>
    <span target="#D.w.514" corresp="#R.w.777" type="proposal" cert="0.616"/>
    <span target="#D.w.515" corresp="#R.w.778" type="proposal" cert="0.997"/>
    <span target="#D.w.516" corresp="#R.w.779" type="proposal" cert="1.0"/>
    <span target="#D.w.517" corresp="#R.w.780" type="proposal" cert="1.0"/>
    <span target="#D.w.518" corresp="#R.w.781" type="proposal" cert="1.0"/>
    <span target="#D.w.519" corresp="#R.w.782" type="proposal" cert="1.0"/>
    <span target="#D.w.520" corresp="#R.w.783" type="proposal" cert="1.0"/>
    <span target="#D.w.521" corresp="#R.w.784" type="proposal" cert="1.0"/>
    <span target="#D.w.522" corresp="#R.w.785" type="proposal" cert="1.0"/>
    <span target="#D.w.523" corresp="#R.w.786" type="proposal" cert="1.0"/>
    <span target="#D.w.524" corresp="#R.w.787" type="proposal" cert="1.0"/>
    <span target="#D.w.525" corresp="#R.w.788" type="proposal" cert="1.0"/>
    <span target="#D.w.526" corresp="#R.w.789" type="proposal" cert="1.0"/>
    <span target="#D.w.527" corresp="#R.w.790" type="proposal" cert="1.0"/>
    <span target="#D.w.528" corresp="#R.w.791" type="proposal" cert="1.0"/>
    <span target="#D.w.529" corresp="#R.w.792" type="proposal" cert="1.0"/>
    <span target="#D.w.530" corresp="#R.w.793" type="proposal" cert="1.0"/>
    <span target="#D.w.531" corresp="#R.w.794" type="proposal" cert="1.0"/>
    <span target="#D.w.532" corresp="#R.w.795" type="proposal" cert="1.0"/>
    <span target="#D.w.533" corresp="#R.w.796" type="proposal" cert="1.0"/>
    <span target="#D.w.534" corresp="#R.w.797" type="proposal" cert="1.0"/>
    <span target="#D.w.535" corresp="#R.w.798" type="proposal" cert="1.0"/>
    <span target="#D.w.536" corresp="#R.w.799" type="proposal" cert="1.0"/>
    <span target="#D.w.537" corresp="#R.w.800" type="proposal" cert="1.0"/>
    <span target="#D.w.538" corresp="#R.w.801" type="proposal" cert="1.0"/>
    <span target="#D.w.539" corresp="#R.w.802" type="proposal" cert="1.0"/>
    <span target="#D.w.540" corresp="#R.w.803" type="proposal" cert="1.0"/>
    <span target="#D.w.541" corresp="#R.w.804" type="proposal" cert="1.0"/>
    <span target="#D.w.542" corresp="#R.w.805" type="proposal" cert="1.0"/>
    <span target="#D.w.543" corresp="#R.w.806" type="proposal" cert="1.0"/>
    <span target="#D.w.544" corresp="#R.w.807" type="proposal" cert="1.0"/>
    <span target="#D.w.545" corresp="#R.w.808" type="proposal" cert="1.0"/>
    <span target="#D.w.546" corresp="#R.w.809" type="proposal" cert="1.0"/>
    <span target="#D.w.547" corresp="#R.w.810" type="proposal" cert="1.0"/>
    <span target="#D.w.548" corresp="#R.w.811" type="proposal" cert="1.0"/>
    <span target="#D.w.549" corresp="#R.w.812" type="proposal" cert="1.0"/>
    <span target="#D.w.550" corresp="#R.w.813" type="proposal" cert="1.0"/>
    <span target="#D.w.551" corresp="#R.w.814" type="proposal" cert="1.0"/>
    <span target="#D.w.552" corresp="#R.w.815" type="proposal" cert="0.944"/>
    <span target="#D.w.553" corresp="#R.w.816" type="proposal" cert="1.0"/>
    <span target="#D.w.554" corresp="#R.w.817" type="proposal" cert="1.0"/>
    <span target="#D.w.555" corresp="#R.w.818" type="proposal" cert="1.0"/>
    <span target="#D.w.556" corresp="#R.w.819" type="proposal" cert="0.998"/>
    <span target="#D.w.557" corresp="#R.w.820" type="proposal" cert="1.0"/>
    <span target="#D.w.558" corresp="#R.w.821" type="proposal" cert="0.999"/>
    <span target="#D.w.559" corresp="#R.w.822" type="proposal" cert="0.999"/>
    <span target="#D.w.560" corresp="#R.w.823" type="proposal" cert="0.999"/>
    <span target="#D.w.561" corresp="#R.w.824" type="proposal" cert="0.999"/>
    <span target="#D.w.562" corresp="#R.w.825" type="proposal" cert="0.999"/>
    <span target="#D.w.563" corresp="#R.w.826" type="proposal" cert="0.999"/>
    <span target="#D.w.564" corresp="#R.w.831" type="proposal" cert="0.735"/>
    <span target="#D.w.565" corresp="#R.w.827" type="proposal" cert="0.988"/>
    <span target="#D.w.566" corresp="#R.w.829" type="proposal" cert="0.997"/>
    <span target="#D.w.567" corresp="#R.w.830" type="proposal" cert="0.996"/>
    <span target="#D.w.568" corresp="#R.w.828" type="proposal" cert="0.958"/>
    <span target="#D.w.569" corresp="#R.w.832" type="proposal" cert="0.997"/>
    <span target="#D.w.570" corresp="#R.w.833" type="proposal" cert="0.987"/>
    <span target="#D.w.571" corresp="#R.w.834" type="proposal" cert="0.994"/>
    <span target="#D.w.572" corresp="#R.w.835" type="proposal" cert="0.999"/>
    <span target="#D.w.573" corresp="#R.w.836" type="proposal" cert="0.999"/>
    <span target="#D.w.574" corresp="#R.w.837" type="proposal" cert="1.0"/>
    <span target="#D.w.575" corresp="#R.w.838" type="proposal" cert="0.999"/>
    <span target="#D.w.576" corresp="#R.w.839" type="proposal" cert="0.972"/>
    <span target="#D.w.577" corresp="#R.w.840" type="proposal" cert="0.999"/>
    <span target="#D.w.578" corresp="#R.w.841" type="proposal" cert="0.999"/>
    <span target="#D.w.579" corresp="#R.w.842" type="proposal" cert="0.974"/>
    <span target="#D.w.580" corresp="#R.w.843" type="proposal" cert="0.995"/>
    <span target="#D.w.581" corresp="#R.w.844" type="proposal" cert="0.999"/>
    <span target="#D.w.582" corresp="#R.w.845" type="proposal" cert="1.0"/>
    <span target="#D.w.583" corresp="#R.w.846" type="proposal" cert="1.0"/>
    <span target="#D.w.584" corresp="#R.w.847" type="proposal" cert="1.0"/>
    <span target="#D.w.585" corresp="#R.w.848" type="proposal" cert="0.999"/>
    <span target="#D.w.586" corresp="#R.w.849" type="proposal" cert="0.769"/>
    <span target="#D.w.587" corresp="#R.w.850" type="proposal" cert="0.671"/>
    <span target="#D.w.588" corresp="#R.w.851" type="proposal" cert="0.999"/>
    <span target="#D.w.589" corresp="#R.w.852" type="proposal" cert="1.0"/>
    <span target="#D.w.590" corresp="#R.w.853" type="proposal" cert="1.0"/>
    <span target="#D.w.591" corresp="#R.w.854" type="proposal" cert="1.0"/>
    <span target="#D.w.592" corresp="#R.w.855" type="proposal" cert="0.999"/>
    <span target="#D.w.593" corresp="#R.w.856" type="proposal" cert="1.0"/>
    <span target="#D.w.594" corresp="#R.w.857" type="proposal" cert="0.992"/>
    <span target="#D.w.595" corresp="#R.w.858" type="proposal" cert="1.0"/>
    <span target="#D.w.596" corresp="#R.w.859" type="proposal" cert="1.0"/>
    <span target="#D.w.597" corresp="#R.w.860" type="proposal" cert="1.0"/>
    <span target="#D.w.598" corresp="#R.w.861" type="proposal" cert="1.0"/>
    <span target="#D.w.599" corresp="#R.w.862" type="proposal" cert="1.0"/>
    <span target="#D.w.600" corresp="#R.w.863" type="proposal" cert="0.982"/>
    <span target="#D.w.601" corresp="#R.w.864" type="proposal" cert="1.0"/>
    <span target="#D.w.602" corresp="#R.w.865" type="proposal" cert="1.0"/>
    <span target="#D.w.603" corresp="#R.w.866" type="proposal" cert="0.999"/>
    <span target="#D.w.604" corresp="#R.w.867" type="proposal" cert="0.928"/>
    <span target="#D.w.605" corresp="#R.w.868" type="proposal" cert="1.0"/>
    <span target="#D.w.606" corresp="#R.w.869" type="proposal" cert="1.0"/>
    <span target="#D.w.607" corresp="#R.w.695" type="proposal" cert="0.999"/>
    <span target="#D.w.608" corresp="#R.w.696" type="proposal" cert="0.999"/>
    <span target="#D.w.609" corresp="#R.w.697" type="proposal" cert="1.0"/>
    <span target="#D.w.610" corresp="#R.w.698" type="proposal" cert="0.994"/>
    <span target="#D.w.611" corresp="#R.w.699" type="proposal" cert="0.999"/>
    <span target="#D.w.612" corresp="#R.w.700" type="proposal" cert="1.0"/>
    <span target="#D.w.613" corresp="#R.w.701" type="proposal" cert="1.0"/>
    <span target="#D.w.614" corresp="#R.w.702" type="proposal" cert="1.0"/>
    <span target="#D.w.615" corresp="#R.w.703" type="proposal" cert="0.99"/>
    <span target="#D.w.616" corresp="#R.w.704" type="proposal" cert="0.998"/>
    <span target="#D.w.617" corresp="#R.w.706" type="proposal" cert="0.962"/>
    <span target="#D.w.618" corresp="#R.w.707" type="proposal" cert="0.821"/>
    <span target="#D.w.619" corresp="#R.w.705" type="proposal" cert="0.916"/>
    <span target="#D.w.620" corresp="#R.w.708" type="proposal" cert="0.999"/>
    <span target="#D.w.621" corresp="#R.w.709" type="proposal" cert="1.0"/>
    <span target="#D.w.622" corresp="#R.w.710" type="proposal" cert="1.0"/>
    <span target="#D.w.623" corresp="#R.w.711" type="proposal" cert="1.0"/>
    <span target="#D.w.624" corresp="#R.w.712" type="proposal" cert="1.0"/>
    <span target="#D.w.625" corresp="#R.w.713" type="proposal" cert="1.0"/>
    <span target="#D.w.626" corresp="#R.w.714" type="proposal" cert="1.0"/>
    <span target="#D.w.627" corresp="#R.w.715" type="proposal" cert="1.0"/>
    <span target="#D.w.628" corresp="#R.w.716" type="proposal" cert="0.996"/>
    <span target="#D.w.629" corresp="#R.w.717" type="proposal" cert="0.999"/>
    <span target="#D.w.630" corresp="#R.w.718" type="proposal" cert="1.0"/>
    <span target="#D.w.631" corresp="#R.w.719" type="proposal" cert="0.999"/>
    <span target="#D.w.632" corresp="#R.w.720" type="proposal" cert="0.998"/>
    <span target="#D.w.633" corresp="#R.w.721" type="proposal" cert="0.998"/>
    <span target="#D.w.634" corresp="#R.w.722" type="proposal" cert="1.0"/>
    <span target="#D.w.635" corresp="#R.w.723" type="proposal" cert="1.0"/>
    <span target="#D.w.636" corresp="#R.w.724" type="proposal" cert="0.824"/>
    <span target="#D.w.637" corresp="#R.w.725" type="proposal" cert="1.0"/>
    <span target="#D.w.638" corresp="#R.w.726" type="proposal" cert="1.0"/>
    <span target="#D.w.639" corresp="#R.w.727" type="proposal" cert="1.0"/>
    <span target="#D.w.640" corresp="#R.w.728" type="proposal" cert="1.0"/>
    <span target="#D.w.641" corresp="#R.w.729" type="proposal" cert="1.0"/>
    <span target="#D.w.642" corresp="#R.w.730" type="proposal" cert="1.0"/>
    <span target="#D.w.643" corresp="#R.w.731" type="proposal" cert="1.0"/>
    <span target="#D.w.644" corresp="#R.w.732" type="proposal" cert="1.0"/>
    <span target="#D.w.645" corresp="#R.w.733" type="proposal" cert="1.0"/>
    <span target="#D.w.646" corresp="#R.w.734" type="proposal" cert="1.0"/>
    <span target="#D.w.647" corresp="#R.w.735" type="proposal" cert="1.0"/>
    <span target="#D.w.648" corresp="#R.w.736" type="proposal" cert="1.0"/>
    <span target="#D.w.649" corresp="#R.w.737" type="proposal" cert="1.0"/>
    <span target="#D.w.650" corresp="#R.w.738" type="proposal" cert="1.0"/>
    <span target="#D.w.651" corresp="#R.w.739" type="proposal" cert="1.0"/>
    <span target="#D.w.652" corresp="#R.w.740" type="proposal" cert="1.0"/>
    <span target="#D.w.653" corresp="#R.w.741" type="proposal" cert="0.999"/>
    <span target="#D.w.654" corresp="#R.w.742" type="proposal" cert="1.0"/>
    <span target="#D.w.655" corresp="#R.w.743" type="proposal" cert="1.0"/>
    <span target="#D.w.656" corresp="#R.w.744" type="proposal" cert="1.0"/>
    <span target="#D.w.657" corresp="#R.w.745" type="proposal" cert="1.0"/>
    <span target="#D.w.658" corresp="#R.w.746" type="proposal" cert="1.0"/>
    <span target="#D.w.659" corresp="#R.w.747" type="proposal" cert="1.0"/>
    <span target="#D.w.660" corresp="#R.w.748" type="proposal" cert="1.0"/>
    <span target="#D.w.661" corresp="#R.w.749" type="proposal" cert="1.0"/>
    <span target="#D.w.662" corresp="#R.w.750" type="proposal" cert="0.994"/>
    <span target="#D.w.663" corresp="#R.w.751" type="proposal" cert="0.999"/>
    <span target="#D.w.664" corresp="#R.w.752" type="proposal" cert="0.982"/>
    <span target="#D.w.665" corresp="#R.w.753" type="proposal" cert="0.999"/>
    <span target="#D.w.666" corresp="#R.w.642" type="proposal" cert="1.0"/>
    <span target="#D.w.667" corresp="#R.w.643" type="proposal" cert="0.999"/>
    <span target="#D.w.668" corresp="#R.w.644" type="proposal" cert="1.0"/>
    <span target="#D.w.669" corresp="#R.w.645" type="proposal" cert="0.997"/>
    <span target="#D.w.670" corresp="#R.w.646" type="proposal" cert="0.999"/>
    <span target="#D.w.671" corresp="#R.w.647" type="proposal" cert="1.0"/>
    <span target="#D.w.672" corresp="#R.w.648" type="proposal" cert="0.999"/>
    <span target="#D.w.673" corresp="#R.w.649" type="proposal" cert="0.999"/>
    <span target="#D.w.674" corresp="#R.w.650" type="proposal" cert="0.999"/>
    <span target="#D.w.675" corresp="#R.w.651" type="proposal" cert="0.997"/>
    <span target="#D.w.676" corresp="#R.w.652" type="proposal" cert="0.997"/>
    <span target="#D.w.677" corresp="#R.w.653" type="proposal" cert="0.999"/>
    <span target="#D.w.678" corresp="#R.w.654" type="proposal" cert="0.999"/>
    <span target="#D.w.679" corresp="#R.w.655" type="proposal" cert="0.956"/>
    <span target="#D.w.680" corresp="#R.w.656" type="proposal" cert="0.991"/>
    <span target="#D.w.681" corresp="#R.w.657" type="proposal" cert="0.998"/>
    <span target="#D.w.682" corresp="#R.w.658" type="proposal" cert="0.999"/>
    <span target="#D.w.683" corresp="#R.w.659" type="proposal" cert="0.993"/>
    <span target="#D.w.684" corresp="#R.w.660" type="proposal" cert="1.0"/>
    <span target="#D.w.685" corresp="#R.w.661" type="proposal" cert="0.999"/>
    <span target="#D.w.686" corresp="#R.w.662" type="proposal" cert="0.999"/>
    <span target="#D.w.687" corresp="#R.w.663" type="proposal" cert="0.998"/>
    <span target="#D.w.688" corresp="#R.w.664" type="proposal" cert="0.998"/>
    <span target="#D.w.689" corresp="#R.w.665" type="proposal" cert="1.0"/>
    <span target="#D.w.690" corresp="#R.w.666" type="proposal" cert="1.0"/>
    <span target="#D.w.691" corresp="#R.w.667" type="proposal" cert="0.999"/>
    <span target="#D.w.692" corresp="#R.w.668" type="proposal" cert="0.77"/>
    <span target="#D.w.693" corresp="#R.w.669" type="proposal" cert="1.0"/>
    <span target="#D.w.694" corresp="#R.w.670" type="proposal" cert="1.0"/>
    <span target="#D.w.695" corresp="#R.w.671" type="proposal" cert="1.0"/>
    <span target="#D.w.696" corresp="#R.w.672" type="proposal" cert="1.0"/>
    <span target="#D.w.697" corresp="#R.w.673" type="proposal" cert="1.0"/>
    <span target="#D.w.698" corresp="#R.w.674" type="proposal" cert="1.0"/>
    <span target="#D.w.699" corresp="#R.w.675" type="proposal" cert="1.0"/>
    <span target="#D.w.700" corresp="#R.w.676" type="proposal" cert="1.0"/>
    <span target="#D.w.701" corresp="#R.w.677" type="proposal" cert="1.0"/>
    <span target="#D.w.702" corresp="#R.w.678" type="proposal" cert="1.0"/>
    <span target="#D.w.703" corresp="#R.w.679" type="proposal" cert="1.0"/>
    <span target="#D.w.704" corresp="#R.w.680" type="proposal" cert="1.0"/>
    <span target="#D.w.705" corresp="#R.w.681" type="proposal" cert="0.985"/>
    <span target="#D.w.706" corresp="#R.w.682" type="proposal" cert="0.994"/>
    <span target="#D.w.707" corresp="#R.w.683" type="proposal" cert="0.996"/>
    <span target="#D.w.708" corresp="#R.w.685" type="proposal" cert="0.889"/>
    <span target="#D.w.709" corresp="#R.w.684" type="proposal" cert="0.914"/>
    <span target="#D.w.710" corresp="#R.w.686" type="proposal" cert="1.0"/>
    <span target="#D.w.711" corresp="#R.w.687" type="proposal" cert="1.0"/>
    <span target="#D.w.712" corresp="#R.w.688" type="proposal" cert="1.0"/>
    <span target="#D.w.713" corresp="#R.w.689" type="proposal" cert="1.0"/>
    <span target="#D.w.714" corresp="#R.w.690" type="proposal" cert="1.0"/>
    <span target="#D.w.715" corresp="#R.w.691" type="proposal" cert="1.0"/>
    <span target="#D.w.716" corresp="#R.w.692" type="proposal" cert="1.0"/>
    <span target="#D.w.717" corresp="#R.w.693" type="proposal" cert="1.0"/>
    <span target="#D.w.718" corresp="#R.w.694" type="proposal" cert="1.0"/>
    <span target="#D.w.719" corresp="#R.w.3" type="proposal" cert="1.0"/>
    <span target="#D.w.720" corresp="#R.w.4" type="proposal" cert="1.0"/>
    <span target="#D.w.721" corresp="#R.w.5" type="proposal" cert="1.0"/>
    <span target="#D.w.722" corresp="#R.w.6" type="proposal" cert="1.0"/>
    <span target="#D.w.723" corresp="#R.w.7" type="proposal" cert="1.0"/>
    <span target="#D.w.724" corresp="#R.w.8" type="proposal" cert="1.0"/>
    <span target="#D.w.725" corresp="#R.w.9" type="proposal" cert="1.0"/>
    <span target="#D.w.726" corresp="#R.w.10" type="proposal" cert="1.0"/>
    <span target="#D.w.727" corresp="#R.w.11" type="proposal" cert="1.0"/>
    <span target="#D.w.728" corresp="#R.w.12" type="proposal" cert="1.0"/>
    <span target="#D.w.729" corresp="#R.w.13" type="proposal" cert="1.0"/>
    <span target="#D.w.730" corresp="#R.w.14" type="proposal" cert="1.0"/>
    <span target="#D.w.731" corresp="#R.w.15" type="proposal" cert="1.0"/>
    <span target="#D.w.732" corresp="#R.w.16" type="proposal" cert="1.0"/>
    <span target="#D.w.733" corresp="#R.w.17" type="proposal" cert="1.0"/>
    <span target="#D.w.734" corresp="#R.w.18" type="proposal" cert="1.0"/>
    <span target="#D.w.735" corresp="#R.w.19" type="proposal" cert="1.0"/>
    <span target="#D.w.736" corresp="#R.w.20" type="proposal" cert="1.0"/>
    <span target="#D.w.737" corresp="#R.w.21" type="proposal" cert="1.0"/>
    <span target="#D.w.738" corresp="#R.w.22" type="proposal" cert="0.999"/>
    <span target="#D.w.739" corresp="#R.w.23" type="proposal" cert="1.0"/>
    <span target="#D.w.740" corresp="#R.w.24" type="proposal" cert="1.0"/>
    <span target="#D.w.741" corresp="#R.w.25" type="proposal" cert="1.0"/>
    <span target="#D.w.742" corresp="#R.w.26" type="proposal" cert="0.999"/>
    <span target="#D.w.743" corresp="#R.w.27" type="proposal" cert="1.0"/>
    <span target="#D.w.744" corresp="#R.w.28" type="proposal" cert="1.0"/>
    <span target="#D.w.745" corresp="#R.w.29" type="proposal" cert="1.0"/>
    <span target="#D.w.746" corresp="#R.w.30" type="proposal" cert="1.0"/>
    <span target="#D.w.747" corresp="#R.w.31" type="proposal" cert="1.0"/>
    <span target="#D.w.748" corresp="#R.w.32" type="proposal" cert="1.0"/>
    <span target="#D.w.749" corresp="#R.w.33" type="proposal" cert="1.0"/>
    <span target="#D.w.750" corresp="#R.w.34" type="proposal" cert="0.998"/>
    <span target="#D.w.751" corresp="#R.w.35" type="proposal" cert="0.999"/>
    <span target="#D.w.752" corresp="#R.w.36" type="proposal" cert="0.998"/>
    <span target="#D.w.753" corresp="#R.w.37" type="proposal" cert="0.997"/>
    <span target="#D.w.754" corresp="#R.w.38" type="proposal" cert="0.791"/>
    <span target="#D.w.755" corresp="#R.w.39" type="proposal" cert="0.993"/>
    <span target="#D.w.756" corresp="#R.w.40" type="proposal" cert="0.999"/>
    <span target="#D.w.757" corresp="#R.w.41" type="proposal" cert="0.944"/>
    <span target="#D.w.758" corresp="#R.w.42" type="proposal" cert="0.999"/>
    <span target="#D.w.759" corresp="#R.w.43" type="proposal" cert="0.944"/>
    <span target="#D.w.760" corresp="#R.w.44" type="proposal" cert="0.999"/>
    <span target="#D.w.761" corresp="#R.w.45" type="proposal" cert="0.999"/>
    <span target="#D.w.762" corresp="#R.w.46" type="proposal" cert="0.999"/>
    <span target="#D.w.763" corresp="#R.w.47" type="proposal" cert="0.995"/>
    <span target="#D.w.764" corresp="#R.w.48" type="proposal" cert="0.999"/>
    <span target="#D.w.765" corresp="#R.w.49" type="proposal" cert="0.999"/>
    <span target="#D.w.766" corresp="#R.w.50" type="proposal" cert="0.999"/>
    <span target="#D.w.767" corresp="#R.w.51" type="proposal" cert="0.999"/>
    <span target="#D.w.768" corresp="#R.w.52" type="proposal" cert="0.999"/>
    <span target="#D.w.769" corresp="#R.w.53" type="proposal" cert="0.999"/>
    <span target="#D.w.770" corresp="#R.w.54" type="proposal" cert="0.999"/>
    <span target="#D.w.771" corresp="#R.w.55" type="proposal" cert="0.994"/>
    <span target="#D.w.772" corresp="#R.w.56" type="proposal" cert="0.99"/>
    <span target="#D.w.773" corresp="#R.w.57" type="proposal" cert="0.999"/>
    <span target="#D.w.774" corresp="#R.w.58" type="proposal" cert="0.999"/>
    <span target="#D.w.775" corresp="#R.w.59" type="proposal" cert="0.999"/>
    <span target="#D.w.776" corresp="#R.w.60" type="proposal" cert="0.995"/>
    <span target="#D.w.777" corresp="#R.w.61" type="proposal" cert="0.999"/>
    <span target="#D.w.778" corresp="#R.w.62" type="proposal" cert="0.999"/>
    <span target="#D.w.779" corresp="#R.w.63" type="proposal" cert="1.0"/>
    <span target="#D.w.780" corresp="#R.w.64" type="proposal" cert="1.0"/>
    <span target="#D.w.781" corresp="#R.w.65" type="proposal" cert="0.999"/>
    <span target="#D.w.782" corresp="#R.w.66" type="proposal" cert="0.999"/>
    <span target="#D.w.783" corresp="#R.w.67" type="proposal" cert="1.0"/>
    <span target="#D.w.784" corresp="#R.w.68" type="proposal" cert="1.0"/>
    <span target="#D.w.785" corresp="#R.w.69" type="proposal" cert="1.0"/>
    <span target="#D.w.786" corresp="#R.w.70" type="proposal" cert="1.0"/>
    <span target="#D.w.787" corresp="#R.w.71" type="proposal" cert="1.0"/>
    <span target="#D.w.788" corresp="#R.w.72" type="proposal" cert="1.0"/>
    <span target="#D.w.789" corresp="#R.w.73" type="proposal" cert="1.0"/>
    <span target="#D.w.790" corresp="#R.w.74" type="proposal" cert="1.0"/>
    <span target="#D.w.791" corresp="#R.w.75" type="proposal" cert="1.0"/>
    <span target="#D.w.792" corresp="#R.w.870" type="proposal" cert="0.997"/>
    <span target="#D.w.793" corresp="#R.w.871" type="proposal" cert="1.0"/>
    <span target="#D.w.794" corresp="#R.w.872" type="proposal" cert="0.999"/>
    <span target="#D.w.795" corresp="#R.w.873" type="proposal" cert="0.978"/>
    <span target="#D.w.796" corresp="#R.w.874" type="proposal" cert="0.999"/>
    <span target="#D.w.797" corresp="#R.w.875" type="proposal" cert="0.983"/>
    <span target="#D.w.798" corresp="#R.w.876" type="proposal" cert="0.976"/>
    <span target="#D.w.799" corresp="#R.w.877" type="proposal" cert="0.998"/>
    <span target="#D.w.800" corresp="#R.w.878" type="proposal" cert="1.0"/>
    <span target="#D.w.801" corresp="#R.w.879" type="proposal" cert="0.983"/>
    <span target="#D.w.802" corresp="#R.w.880" type="proposal" cert="1.0"/>
    <span target="#D.w.803" corresp="#R.w.881" type="proposal" cert="1.0"/>
    <span target="#D.w.804" corresp="#R.w.882" type="proposal" cert="1.0"/>
    <span target="#D.w.805" corresp="#R.w.883" type="proposal" cert="0.998"/>
    <span target="#D.w.806" corresp="#R.w.884" type="proposal" cert="0.974"/>
    <span target="#D.w.807" corresp="#R.w.885" type="proposal" cert="1.0"/>
    <span target="#D.w.808" corresp="#R.w.886" type="proposal" cert="1.0"/>
    <span target="#D.w.809" corresp="#R.w.887" type="proposal" cert="1.0"/>
    <span target="#D.w.810" corresp="#R.w.888" type="proposal" cert="1.0"/>
    <span target="#D.w.811" corresp="#R.w.889" type="proposal" cert="1.0"/>
    <span target="#D.w.812" corresp="#R.w.890" type="proposal" cert="1.0"/>
    <span target="#D.w.813" corresp="#R.w.891" type="proposal" cert="1.0"/>
    <span target="#D.w.814" corresp="#R.w.892" type="proposal" cert="0.976"/>
    <span target="#D.w.815" corresp="#R.w.893" type="proposal" cert="0.997"/>
    <span target="#D.w.816" corresp="#R.w.895" type="proposal" cert="0.998"/>
    <span target="#D.w.817" corresp="#R.w.896" type="proposal" cert="0.999"/>
    <span target="#D.w.818" corresp="#R.w.897" type="proposal" cert="1.0"/>
    <span target="#D.w.819" corresp="#R.w.898" type="proposal" cert="1.0"/>
    <span target="#D.w.820" corresp="#R.w.899" type="proposal" cert="1.0"/>
    <span target="#D.w.821" corresp="#R.w.900" type="proposal" cert="0.998"/>
    <span target="#D.w.822" corresp="#R.w.894" type="proposal" cert="0.829"/>
    <span target="#D.w.823" corresp="#R.w.901" type="proposal" cert="1.0"/>
    <span target="#D.w.824" corresp="#R.w.902" type="proposal" cert="1.0"/>
    <span target="#D.w.825" corresp="#R.w.903" type="proposal" cert="1.0"/>
    <span target="#D.w.826" corresp="#R.w.904" type="proposal" cert="1.0"/>
    <span target="#D.w.827" corresp="#R.w.905" type="proposal" cert="1.0"/>
    <span target="#D.w.828" corresp="#R.w.906" type="proposal" cert="1.0"/>
    <span target="#D.w.829" corresp="#R.w.907" type="proposal" cert="1.0"/>
    <span target="#D.w.830" corresp="#R.w.908" type="proposal" cert="1.0"/>
    <span target="#D.w.831" corresp="#R.w.909" type="proposal" cert="1.0"/>
    <span target="#D.w.832" corresp="#R.w.910" type="proposal" cert="1.0"/>
    <span target="#D.w.833" corresp="#R.w.912" type="proposal" cert="0.913"/>
    <span target="#D.w.834" corresp="#R.w.913" type="proposal" cert="0.999"/>
    <span target="#D.w.835" corresp="#R.w.914" type="proposal" cert="1.0"/>
    <span target="#D.w.836" corresp="#R.w.915" type="proposal" cert="0.998"/>
    <span target="#D.w.837" corresp="#R.w.911" type="proposal" cert="0.83"/>
    <span target="#D.w.838" corresp="#R.w.916" type="proposal" cert="0.792"/>
    <span target="#D.w.839" corresp="#R.w.917" type="proposal" cert="0.999"/>
    <span target="#D.w.840" corresp="#R.w.918" type="proposal" cert="1.0"/>
    <span target="#D.w.841" corresp="#R.w.919" type="proposal" cert="0.999"/>
    <span target="#D.w.842" corresp="#R.w.920" type="proposal" cert="0.999"/>
    <span target="#D.w.843" corresp="#R.w.921" type="proposal" cert="0.997"/>
    <span target="#D.w.844" corresp="#R.w.922" type="proposal" cert="1.0"/>
    <span target="#D.w.845" corresp="#R.w.923" type="proposal" cert="0.997"/>
    <span target="#D.w.846" corresp="#R.w.924" type="proposal" cert="0.998"/>
    <span target="#D.w.847" corresp="#R.w.925" type="proposal" cert="1.0"/>
    <span target="#D.w.848" corresp="#R.w.926" type="proposal" cert="1.0"/>
    <span target="#D.w.849" corresp="#R.w.927" type="proposal" cert="0.999"/>
    <span target="#D.w.850" corresp="#R.w.928" type="proposal" cert="1.0"/>
    <span target="#D.w.851" corresp="#R.w.929" type="proposal" cert="1.0"/>
    <span target="#D.w.852" corresp="#R.w.930" type="proposal" cert="0.999"/>
    <span target="#D.w.853" corresp="#R.w.931" type="proposal" cert="1.0"/>
    <span target="#D.w.854" corresp="#R.w.932" type="proposal" cert="1.0"/>
    <span target="#D.w.855" corresp="#R.w.933" type="proposal" cert="1.0"/>
    <span target="#D.w.856" corresp="#R.w.934" type="proposal" cert="1.0"/>
    <span target="#D.w.857" corresp="#R.w.935" type="proposal" cert="1.0"/>
    <span target="#D.w.858" corresp="#R.w.936" type="proposal" cert="1.0"/>
    <span target="#D.w.859" corresp="#R.w.937" type="proposal" cert="1.0"/>
    <span target="#D.w.860" corresp="#R.w.938" type="proposal" cert="1.0"/>
    <span target="#D.w.861" corresp="#R.w.939" type="proposal" cert="1.0"/>
    <span target="#D.w.862" corresp="#R.w.940" type="proposal" cert="1.0"/>
    <span target="#D.w.863" corresp="#R.w.941" type="proposal" cert="1.0"/>
    <span target="#D.w.864" corresp="#R.w.942" type="proposal" cert="1.0"/>
    <span target="#D.w.865" corresp="#R.w.943" type="proposal" cert="1.0"/>
    <span target="#D.w.866" corresp="#R.w.944" type="proposal" cert="1.0"/>
    <span target="#D.w.867" corresp="#R.w.945" type="proposal" cert="1.0"/>
    <span target="#D.w.868" corresp="#R.w.946" type="proposal" cert="1.0"/>
    <span target="#D.w.869" corresp="#R.w.947" type="proposal" cert="1.0"/>
    <span target="#D.w.870" corresp="#R.w.948" type="proposal" cert="1.0"/>
    <span target="#D.w.871" corresp="#R.w.949" type="proposal" cert="1.0"/>
    <span target="#D.w.872" corresp="#R.w.950" type="proposal" cert="1.0"/>
    <span target="#D.w.873" corresp="#R.w.951" type="proposal" cert="1.0"/>
    <span target="#D.w.874" corresp="#R.w.952" type="proposal" cert="1.0"/>
    <span target="#D.w.875" corresp="#R.w.953" type="proposal" cert="1.0"/>
    <span target="#D.w.876" corresp="#R.w.954" type="proposal" cert="1.0"/>
    <span target="#D.w.877" corresp="#R.w.955" type="proposal" cert="1.0"/>
    <span target="#D.w.878" corresp="#R.w.561" type="proposal" cert="1.0"/>
    <span target="#D.w.879" corresp="#R.w.562" type="proposal" cert="1.0"/>
    <span target="#D.w.880" corresp="#R.w.563" type="proposal" cert="1.0"/>
    <span target="#D.w.881" corresp="#R.w.564" type="proposal" cert="1.0"/>
    <span target="#D.w.882" corresp="#R.w.565" type="proposal" cert="1.0"/>
    <span target="#D.w.883" corresp="#R.w.566" type="proposal" cert="1.0"/>
    <span target="#D.w.884" corresp="#R.w.567" type="proposal" cert="1.0"/>
    <span target="#D.w.885" corresp="#R.w.568" type="proposal" cert="1.0"/>
    <span target="#D.w.886" corresp="#R.w.569" type="proposal" cert="1.0"/>
    <span target="#D.w.887" corresp="#R.w.570" type="proposal" cert="1.0"/>
    <span target="#D.w.888" corresp="#R.w.571" type="proposal" cert="1.0"/>
    <span target="#D.w.889" corresp="#R.w.572" type="proposal" cert="1.0"/>
    <span target="#D.w.890" corresp="#R.w.573" type="proposal" cert="1.0"/>
    <span target="#D.w.891" corresp="#R.w.574" type="proposal" cert="1.0"/>
    <span target="#D.w.892" corresp="#R.w.575" type="proposal" cert="1.0"/>
    <span target="#D.w.893" corresp="#R.w.576" type="proposal" cert="1.0"/>
    <span target="#D.w.894" corresp="#R.w.577" type="proposal" cert="1.0"/>
    <span target="#D.w.895" corresp="#R.w.578" type="proposal" cert="1.0"/>
    <span target="#D.w.896" corresp="#R.w.579" type="proposal" cert="1.0"/>
    <span target="#D.w.897" corresp="#R.w.580" type="proposal" cert="1.0"/>
    <span target="#D.w.898" corresp="#R.w.581" type="proposal" cert="1.0"/>
    <span target="#D.w.899" corresp="#R.w.582" type="proposal" cert="1.0"/>
    <span target="#D.w.900" corresp="#R.w.583" type="proposal" cert="1.0"/>
    <span target="#D.w.901" corresp="#R.w.584" type="proposal" cert="1.0"/>
    <span target="#D.w.902" corresp="#R.w.585" type="proposal" cert="1.0"/>
    <span target="#D.w.903" corresp="#R.w.586" type="proposal" cert="0.91"/>
    <span target="#D.w.904" corresp="#R.w.587" type="proposal" cert="1.0"/>
    <span target="#D.w.905" corresp="#R.w.588" type="proposal" cert="1.0"/>
    <span target="#D.w.906" corresp="#R.w.589" type="proposal" cert="1.0"/>
    <span target="#D.w.907" corresp="#R.w.590" type="proposal" cert="1.0"/>
    <span target="#D.w.908" corresp="#R.w.591" type="proposal" cert="1.0"/>
    <span target="#D.w.909" corresp="#R.w.592" type="proposal" cert="1.0"/>
    <span target="#D.w.910" corresp="#R.w.593" type="proposal" cert="1.0"/>
    <span target="#D.w.911" corresp="#R.w.594" type="proposal" cert="1.0"/>
    <span target="#D.w.912" corresp="#R.w.595" type="proposal" cert="1.0"/>
    <span target="#D.w.913" corresp="#R.w.596" type="proposal" cert="1.0"/>
    <span target="#D.w.914" corresp="#R.w.597" type="proposal" cert="1.0"/>
    <span target="#D.w.915" corresp="#R.w.598" type="proposal" cert="1.0"/>
    <span target="#D.w.916" corresp="#R.w.599" type="proposal" cert="1.0"/>
    <span target="#D.w.917" corresp="#R.w.600" type="proposal" cert="1.0"/>
    <span target="#D.w.918" corresp="#R.w.604" type="proposal" cert="0.997"/>
    <span target="#D.w.919" corresp="#R.w.605" type="proposal" cert="0.997"/>
    <span target="#D.w.920" corresp="#R.w.601" type="proposal" cert="0.998"/>
    <span target="#D.w.921" corresp="#R.w.602" type="proposal" cert="0.999"/>
    <span target="#D.w.922" corresp="#R.w.603" type="proposal" cert="0.997"/>
    <span target="#D.w.923" corresp="#R.w.606" type="proposal" cert="0.998"/>
    <span target="#D.w.924" corresp="#R.w.607" type="proposal" cert="0.999"/>
    <span target="#D.w.925" corresp="#R.w.608" type="proposal" cert="0.999"/>
    <span target="#D.w.926" corresp="#R.w.609" type="proposal" cert="0.999"/>
    <span target="#D.w.927" corresp="#R.w.610" type="proposal" cert="1.0"/>
    <span target="#D.w.928" corresp="#R.w.611" type="proposal" cert="0.999"/>
    <span target="#D.w.929" corresp="#R.w.612" type="proposal" cert="1.0"/>
    <span target="#D.w.930" corresp="#R.w.613" type="proposal" cert="0.999"/>
    <span target="#D.w.931" corresp="#R.w.614" type="proposal" cert="0.979"/>
    <span target="#D.w.932" corresp="#R.w.615" type="proposal" cert="0.922"/>
    <span target="#D.w.933" corresp="#R.w.616" type="proposal" cert="0.999"/>
    <span target="#D.w.934" corresp="#R.w.617" type="proposal" cert="0.917"/>
    <span target="#D.w.935" corresp="#R.w.618" type="proposal" cert="0.994"/>
    <span target="#D.w.936" corresp="#R.w.619" type="proposal" cert="0.977"/>
    <span target="#D.w.937" corresp="#R.w.620" type="proposal" cert="0.908"/>
    <span target="#D.w.938" corresp="#R.w.621" type="proposal" cert="0.999"/>
    <span target="#D.w.939" corresp="#R.w.622" type="proposal" cert="0.936"/>
    <span target="#D.w.940" corresp="#R.w.623" type="proposal" cert="0.996"/>
    <span target="#D.w.941" corresp="#R.w.624" type="proposal" cert="0.989"/>
    <span target="#D.w.942" corresp="#R.w.625" type="proposal" cert="1.0"/>
    <span target="#D.w.943" corresp="#R.w.626" type="proposal" cert="0.997"/>
    <span target="#D.w.944" corresp="#R.w.627" type="proposal" cert="1.0"/>
    <span target="#D.w.945" corresp="#R.w.628" type="proposal" cert="1.0"/>
    <span target="#D.w.946" corresp="#R.w.629" type="proposal" cert="1.0"/>
    <span target="#D.w.947" corresp="#R.w.630" type="proposal" cert="0.999"/>
    <span target="#D.w.948" corresp="#R.w.631" type="proposal" cert="0.997"/>
    <span target="#D.w.949" corresp="#R.w.632" type="proposal" cert="0.976"/>
    <span target="#D.w.950" corresp="#R.w.633" type="proposal" cert="1.0"/>
    <span target="#D.w.951" corresp="#R.w.634" type="proposal" cert="1.0"/>
    <span target="#D.w.952" corresp="#R.w.635" type="proposal" cert="1.0"/>
    <span target="#D.w.953" corresp="#R.w.636" type="proposal" cert="1.0"/>
    <span target="#D.w.954" corresp="#R.w.637" type="proposal" cert="1.0"/>
    <span target="#D.w.955" corresp="#R.w.638" type="proposal" cert="1.0"/>
    <span target="#D.w.956" corresp="#R.w.639" type="proposal" cert="1.0"/>
    <span target="#D.w.957" corresp="#R.w.640" type="proposal" cert="1.0"/>
    <span target="#D.w.958" corresp="#R.w.641" type="proposal" cert="1.0"/>
    <span target="#D.w.959" corresp="#R.w.956" type="proposal" cert="1.0"/>
    <span target="#D.w.960" corresp="#R.w.957" type="proposal" cert="1.0"/>
    <span target="#D.w.961" corresp="#R.w.958" type="proposal" cert="1.0"/>
    <span target="#D.w.962" corresp="#R.w.959" type="proposal" cert="1.0"/>
    <span target="#D.w.963" corresp="#R.w.960" type="proposal" cert="1.0"/>
    <span target="#D.w.964" corresp="#R.w.961" type="proposal" cert="1.0"/>
    <span target="#D.w.965" corresp="#R.w.962" type="proposal" cert="1.0"/>
    <span target="#D.w.966" corresp="#R.w.963" type="proposal" cert="1.0"/>
    <span target="#D.w.967" corresp="#R.w.964" type="proposal" cert="1.0"/>
    <span target="#D.w.968" corresp="#R.w.965" type="proposal" cert="1.0"/>
    <span target="#D.w.969" corresp="#R.w.966" type="proposal" cert="1.0"/>
    <span target="#D.w.970" corresp="#R.w.967" type="proposal" cert="1.0"/>
    <span target="#D.w.971" corresp="#R.w.968" type="proposal" cert="1.0"/>
    <span target="#D.w.972" corresp="#R.w.969" type="proposal" cert="1.0"/>
    <span target="#D.w.973" corresp="#R.w.970" type="proposal" cert="1.0"/>
    <span target="#D.w.974" corresp="#R.w.971" type="proposal" cert="1.0"/>
    <span target="#D.w.975" corresp="#R.w.972" type="proposal" cert="1.0"/>
    <span target="#D.w.976" corresp="#R.w.973" type="proposal" cert="1.0"/>
    <span target="#D.w.977" corresp="#R.w.974" type="proposal" cert="1.0"/>
    <span target="#D.w.978" corresp="#R.w.975" type="proposal" cert="1.0"/>
    <span target="#D.w.979" corresp="#R.w.976" type="proposal" cert="0.997"/>
    <span target="#D.w.980" corresp="#R.w.977" type="proposal" cert="1.0"/>
    <span target="#D.w.981" corresp="#R.w.978" type="proposal" cert="1.0"/>
    <span target="#D.w.982" corresp="#R.w.979" type="proposal" cert="0.999"/>
    <span target="#D.w.983" corresp="#R.w.980" type="proposal" cert="0.947"/>
    <span target="#D.w.984" corresp="#R.w.980" type="proposal" cert="0.55"/>
    <span target="#D.w.985" corresp="#R.w.981" type="proposal" cert="0.996"/>
    <span target="#D.w.986" corresp="#R.w.982" type="proposal" cert="1.0"/>
    <span target="#D.w.987" corresp="#R.w.983" type="proposal" cert="1.0"/>
    <span target="#D.w.988" corresp="#R.w.984" type="proposal" cert="1.0"/>
    <span target="#D.w.989" corresp="#R.w.985" type="proposal" cert="1.0"/>
    <span target="#D.w.990" corresp="#R.w.986" type="proposal" cert="1.0"/>
    <span target="#D.w.991" corresp="#R.w.987" type="proposal" cert="1.0"/>
    <span target="#D.w.992" corresp="#R.w.988" type="proposal" cert="1.0"/>
    <span target="#D.w.993" corresp="#R.w.989" type="proposal" cert="1.0"/>
    <span target="#D.w.994" corresp="#R.w.990" type="proposal" cert="1.0"/>
    <span target="#D.w.995" corresp="#R.w.991" type="proposal" cert="1.0"/>
    <span target="#D.w.996" corresp="#R.w.992" type="proposal" cert="1.0"/>
    <span target="#D.w.997" corresp="#R.w.993" type="proposal" cert="1.0"/>
    <span target="#D.w.998" corresp="#R.w.994" type="proposal" cert="1.0"/>
    <span target="#D.w.999" corresp="#R.w.995" type="proposal" cert="1.0"/>
    <span target="#D.w.1000" corresp="#R.w.996" type="proposal" cert="1.0"/>
    <span target="#D.w.1001" corresp="#R.w.997" type="proposal" cert="1.0"/>
    <span target="#D.w.1002" corresp="#R.w.998" type="proposal" cert="1.0"/>
    <span target="#D.w.1003" corresp="#R.w.999" type="proposal" cert="1.0"/>
    <span target="#D.w.1004" corresp="#R.w.1000" type="proposal" cert="1.0"/>
    <span target="#D.w.1005" corresp="#R.w.1001" type="proposal" cert="1.0"/>
    <span target="#D.w.1006" corresp="#R.w.1002" type="proposal" cert="1.0"/>
    <span target="#D.w.1007" corresp="#R.w.1003" type="proposal" cert="1.0"/>
    <span target="#D.w.1008" corresp="#R.w.1004" type="proposal" cert="1.0"/>
    <span target="#D.w.1009" corresp="#R.w.1005" type="proposal" cert="1.0"/>
    <span target="#D.w.1010" corresp="#R.w.1006" type="proposal" cert="1.0"/>
    <span target="#D.w.1011" corresp="#R.w.1011" type="proposal" cert="0.913"/>
    <span target="#D.w.1012" corresp="#R.w.1007" type="proposal" cert="0.998"/>
    <span target="#D.w.1013" corresp="#R.w.1008" type="proposal" cert="0.998"/>
    <span target="#D.w.1014" corresp="#R.w.1009" type="proposal" cert="0.998"/>
    <span target="#D.w.1015" corresp="#R.w.1012" type="proposal" cert="0.998"/>
    <span target="#D.w.1016" corresp="#R.w.1013" type="proposal" cert="0.996"/>
    <span target="#D.w.1017" corresp="#R.w.1010" type="proposal" cert="0.977"/>
    <span target="#D.w.1018" corresp="#R.w.1014" type="proposal" cert="1.0"/>
    <span target="#D.w.1019" corresp="#R.w.1015" type="proposal" cert="1.0"/>
    <span target="#D.w.1020" corresp="#R.w.1016" type="proposal" cert="1.0"/>
    <span target="#D.w.1021" corresp="#R.w.1017" type="proposal" cert="1.0"/>
    <span target="#D.w.1022" corresp="#R.w.1018" type="proposal" cert="1.0"/>
    <span target="#D.w.1023" corresp="#R.w.1019" type="proposal" cert="1.0"/>
    <span target="#D.w.1024" corresp="#R.w.1020" type="proposal" cert="1.0"/>
    <span target="#D.w.1025" corresp="#R.w.1021" type="proposal" cert="1.0"/>
    <span target="#D.w.1026" corresp="#R.w.1022" type="proposal" cert="1.0"/>
    <span target="#D.w.1027" corresp="#R.w.1023" type="proposal" cert="1.0"/>
    <span target="#D.w.1028" corresp="#R.w.1024" type="proposal" cert="1.0"/>
    <span target="#D.w.1029" corresp="#R.w.1025" type="proposal" cert="1.0"/>
    <span target="#D.w.1030" corresp="#R.w.1026" type="proposal" cert="1.0"/>
    <span target="#D.w.1031" corresp="#R.w.1027" type="proposal" cert="1.0"/>
    <span target="#D.w.1032" corresp="#R.w.1028" type="proposal" cert="1.0"/>
    <span target="#D.w.1033" corresp="#R.w.1029" type="proposal" cert="1.0"/>
    <span target="#D.w.1034" corresp="#R.w.1030" type="proposal" cert="1.0"/>
    <span target="#D.w.1035" corresp="#R.w.1031" type="proposal" cert="1.0"/>
    <span target="#D.w.1036" corresp="#R.w.1032" type="proposal" cert="1.0"/>
    <span target="#D.w.1037" corresp="#R.w.1033" type="proposal" cert="1.0"/>
    <span target="#D.w.1038" corresp="#R.w.1034" type="proposal" cert="1.0"/>
    <span target="#D.w.1039" corresp="#R.w.1035" type="proposal" cert="1.0"/>
    <span target="#D.w.1040" corresp="#R.w.1036" type="proposal" cert="1.0"/>
    <span target="#D.w.1041" corresp="#R.w.1037" type="proposal" cert="1.0"/>
    <span target="#D.w.1042" corresp="#R.w.1038" type="proposal" cert="1.0"/>
    <span target="#D.w.1043" corresp="#R.w.1039" type="proposal" cert="1.0"/>
    <span target="#D.w.1044" corresp="#R.w.1040" type="proposal" cert="0.998"/>
    <span target="#D.w.1045" corresp="#R.w.1041" type="proposal" cert="1.0"/>
    <span target="#D.w.1046" corresp="#R.w.1042" type="proposal" cert="1.0"/>
    <span target="#D.w.1047" corresp="#R.w.1043" type="proposal" cert="1.0"/>
    <span target="#D.w.1048" corresp="#R.w.1044" type="proposal" cert="0.997"/>
    <span target="#D.w.1049" corresp="#R.w.1045" type="proposal" cert="1.0"/>
    <span target="#D.w.1050" corresp="#R.w.1052" type="proposal" cert="0.822"/>
    <span target="#D.w.1051" corresp="#R.w.1051" type="proposal" cert="0.563"/>
    <span target="#D.w.1052" corresp="#R.w.1046" type="proposal" cert="0.99"/>
    <span target="#D.w.1053" corresp="#R.w.1047" type="proposal" cert="0.999"/>
    <span target="#D.w.1054" corresp="#R.w.1048" type="proposal" cert="1.0"/>
    <span target="#D.w.1055" corresp="#R.w.1049" type="proposal" cert="1.0"/>
    <span target="#D.w.1056" corresp="#R.w.1050" type="proposal" cert="0.999"/>
    <span target="#D.w.1057" corresp="#R.w.1051" type="proposal" cert="0.932"/>
    <span target="#D.w.1058" corresp="#R.w.1053" type="proposal" cert="1.0"/>
    <span target="#D.w.1059" corresp="#R.w.1054" type="proposal" cert="1.0"/>
    <span target="#D.w.1060" corresp="#R.w.1055" type="proposal" cert="1.0"/>
    <span target="#D.w.1061" corresp="#R.w.1056" type="proposal" cert="1.0"/>
    <span target="#D.w.1062" corresp="#R.w.1057" type="proposal" cert="1.0"/>
    <span target="#D.w.1063" corresp="#R.w.1058" type="proposal" cert="1.0"/>
    <span target="#D.w.1064" corresp="#R.w.1059" type="proposal" cert="1.0"/>
    <span target="#D.w.1065" corresp="#R.w.1060" type="proposal" cert="1.0"/>
    <span target="#D.w.1066" corresp="#R.w.1061" type="proposal" cert="1.0"/>
    <span target="#D.w.1067" corresp="#R.w.1062" type="proposal" cert="1.0"/>
    <span target="#D.w.1068" corresp="#R.w.1063" type="proposal" cert="1.0"/>
    <span target="#D.w.1069" corresp="#R.w.1064" type="proposal" cert="1.0"/>
    <span target="#D.w.1070" corresp="#R.w.1065" type="proposal" cert="1.0"/>
    <span target="#D.w.1071" corresp="#R.w.1070" type="proposal" cert="0.993"/>
    <span target="#D.w.1072" corresp="#R.w.1069" type="proposal" cert="0.996"/>
    <span target="#D.w.1073" corresp="#R.w.1068" type="proposal" cert="0.654"/>
    <span target="#D.w.1074" corresp="#R.w.1066" type="proposal" cert="0.998"/>
    <span target="#D.w.1075" corresp="#R.w.1067" type="proposal" cert="0.999"/>
    <span target="#D.w.1076" corresp="#R.w.1068" type="proposal" cert="0.732"/>
    <span target="#D.w.1077" corresp="#R.w.1071" type="proposal" cert="0.992"/>
    <span target="#D.w.1078" corresp="#R.w.1072" type="proposal" cert="0.999"/>
    <span target="#D.w.1079" corresp="#R.w.1073" type="proposal" cert="0.979"/>
    <span target="#D.w.1080" corresp="#R.w.1074" type="proposal" cert="0.997"/>
    <span target="#D.w.1081" corresp="#R.w.1075" type="proposal" cert="0.985"/>
    <span target="#D.w.1082" corresp="#R.w.1076" type="proposal" cert="1.0"/>
    <span target="#D.w.1083" corresp="#R.w.1077" type="proposal" cert="1.0"/>
    <span target="#D.w.1084" corresp="#R.w.1078" type="proposal" cert="1.0"/>
    <span target="#D.w.1085" corresp="#R.w.1079" type="proposal" cert="1.0"/>
    <span target="#D.w.1086" corresp="#R.w.1080" type="proposal" cert="1.0"/>
    <span target="#D.w.1087" corresp="#R.w.1081" type="proposal" cert="1.0"/>
    <span target="#D.w.1088" corresp="#R.w.1082" type="proposal" cert="1.0"/>
    <span target="#D.w.1089" corresp="#R.w.1083" type="proposal" cert="1.0"/>
  </spanGrp>
  <spanGrp type="word-decisions" corresp="#pair.1">
    <span target="#D.w.1 #D.w.2 #R.w.1" type="link" subtype="single"/>
    <span target="#D.w.3" type="no-counterpart" subtype="single"/>
  </spanGrp>
  <spanGrp type="word-finding" subtype="dropped" cert="high" corresp="#pair.1">
    <span from="#D.at.31" to="#D.at.37"/>
    <span from="#R.at.26" to="#R.at.26"/>
  </spanGrp>
</standOff>
</TEI>
