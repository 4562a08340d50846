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
      <h3>${lang.text("lab.counts.rounds")}</h3>
      <p class="note">${lang.text("lab.counts.rounds-note")}</p>
      <div class="scroll" tabindex="0" role="region" aria-label="${lang.text("lab.counts.rounds")}">
        <table>
          <thead>
            <tr>
              <th scope="col">${lang.text("lab.counts.limit")}</th><th scope="col" class="bar">${lang.text("lab.counts.generated")}</th><th scope="col">${lang.text("lab.counts.expanded")}</th>
              <th scope="col">${lang.text("lab.counts.pruned")}</th>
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
      <h3>${lang.text("lab.counts.by-depth")}</h3>
      <p class="note">
        @if(trace.rounds().isEmpty())
          ${lang.text("lab.counts.whole-search", counts.size() - 1)}
        @else
          ${lang.text("lab.counts.all-rounds", counts.size() - 1)}
        @endif
      </p>
      <div class="scroll" tabindex="0" role="region" aria-label="${lang.text("lab.counts.by-depth")}">
        <table>
          <thead><tr><th scope="col">${lang.text("lab.counts.depth")}</th><th scope="col" class="bar">${lang.text("lab.counts.generated")}</th></tr></thead>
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
