@import java.util.Collections
@import org.tilejudge.lab.SearchTrace
@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param SearchTrace trace
<div class="pair">
  @if(!trace.rounds().isEmpty())
    !{long most = trace.rounds().stream().mapToLong(round -> round.nodes().generated()).max().orElseThrow();}
    <section id="rounds">
      <h3>${lang.say("Rounds")}</h3>
      <p class="note">${lang.say("Each starts again, with a higher limit on depth or on f.")}</p>
      <div class="scroll" tabindex="0" role="region" aria-label="${lang.say("Rounds")}">
        <table>
          <thead>
            <tr>
              <th scope="col">${lang.say("Limit")}</th><th scope="col" class="bar">${lang.say("Generated")}</th><th scope="col">${lang.say("Expanded")}</th>
              <th scope="col">${lang.say("Pruned")}</th>
            </tr>
          </thead>
          <tbody>
            @for(var round : trace.rounds())
              <tr>
                <th scope="row">${round.limit()}</th>
                ${PageParts.bar(round.nodes().generated(), most)}
                <td>${Figures.whole(round.nodes().expanded())}</td><td>${Figures.whole(round.nodes().pruned())}</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
  !{var counts = trace.generatedByDepth();}
  @if(!counts.isEmpty())
    !{long most = Collections.max(counts);}
    <section id="depths">
      <h3>${lang.say("Nodes by depth")}</h3>
      <p class="note">
        @if(trace.rounds().isEmpty())
          ${lang.say("Over the whole search, counted down to depth {#0}.", counts.size() - 1)}
        @else
          ${lang.say("Over all rounds, counted down to depth {#0}.", counts.size() - 1)}
        @endif
      </p>
      <div class="scroll" tabindex="0" role="region" aria-label="${lang.say("Nodes by depth")}">
        <table>
          <thead><tr><th scope="col">${lang.say("Depth")}</th><th scope="col" class="bar">${lang.say("Generated")}</th></tr></thead>
          <tbody>
            @for(int depth = 0; depth < counts.size(); depth++)
              @if(counts.get(depth) > 0)
                <tr>
                  <th scope="row">${depth}</th>
                  ${PageParts.bar(counts.get(depth), most)}
                </tr>
              @endif
            @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
</div>
