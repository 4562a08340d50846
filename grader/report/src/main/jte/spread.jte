@import org.tilejudge.report.Figures
@param ClassPage page
!{var bands = page.bands();}
!{long most = bands.stream().mapToLong(ClassPage.Band::students).max().orElse(0);}
!{var hardest = page.hardest();}
<section>
  <h2>Distribution</h2>
  <div class="scroll">
    <table id="distribution">
      <thead><tr><th>Points</th><th class="text">Students</th></tr></thead>
      <tbody>
        @for(var band : bands)
          <tr><th>${band.label()}</th>@template.bar(band.students(), most)</tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
@if(!hardest.isEmpty())
  <section>
    <h2>Hardest tests</h2>
    <div class="scroll" tabindex="0" role="region" aria-label="Hardest tests">
      <table id="hardest">
        <thead><tr><th>Test</th><th>Passed</th><th>Mean share</th><th class="text">Input</th></tr></thead>
        <tbody>
          @for(var hard : hardest)
            <tr>
              <th>${hard.part().id()}, ${hard.test().name()}</th>
              <td>${hard.passed()} of ${hard.tried()}</td>
              <td>${Figures.score(hard.meanShare())}</td>
              <td class="text"><code>${hard.boards()}</code></td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
