@import java.util.Collections
@import org.tilejudge.lab.SearchTrace
@import org.tilejudge.report.Figures
@param SearchTrace trace
<div class="pair">
  @if(!trace.rounds().isEmpty())
    !{long most = trace.rounds().stream().mapToLong(round -> round.nodes().generated()).max().orElseThrow();}
    <section id="rounds">
      <h3>Rounds</h3>
      <p class="note">Each starts again, with a higher limit on depth or on f.</p>
      <div class="scroll" tabindex="0" role="region" aria-label="Rounds">
        <table>
          <thead>
            <tr>
              <th scope="col">Limit</th><th scope="col" class="bar">Generated</th><th scope="col">Expanded</th>
              <th scope="col">Pruned</th>
            </tr>
          </thead>
          <tbody>
            @for(var round : trace.rounds())
              <tr>
                <th scope="row">${round.limit()}</th>
                @template.bar(count = round.nodes().generated(), most = most)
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
      <h3>Nodes by depth</h3>
      <p class="note">
        Over ${trace.rounds().isEmpty() ? "the whole search" : "all rounds"}, counted down to depth ${counts.size() - 1}.
      </p>
      <div class="scroll" tabindex="0" role="region" aria-label="Nodes by depth">
        <table>
          <thead><tr><th scope="col">Depth</th><th scope="col" class="bar">Generated</th></tr></thead>
          <tbody>
            @for(int depth = 0; depth < counts.size(); depth++)
              @if(counts.get(depth) > 0)
                <tr>
                  <th scope="row">${depth}</th>
                  @template.bar(count = counts.get(depth), most = most)
                </tr>
              @endif
            @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
</div>
