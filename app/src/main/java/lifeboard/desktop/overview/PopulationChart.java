package lifeboard.desktop.overview;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import lifeboard.client.link.Replica;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.swing.Palette;
import lifeboard.text.NumberFormats;

/** A line chart of the population by generation. It collects samples even while it is hidden. */
public final class PopulationChart extends JPanel {
  private static final int HEIGHT_PX = 88;
  private static final String TITLE = "Population by generation";

  private final PopulationLines lines = new PopulationLines();

  public PopulationChart(BoardViewModel viewModel) {
    setName("plot");
    getAccessibleContext().setAccessibleName("Population chart");
    setBackground(Palette.DEAD_CELL);
    setBorder(BorderFactory.createMatteBorder(1, 0, 0, 0, Palette.GRID));
    setPreferredSize(new Dimension(0, UIScale.scale(HEIGHT_PX)));
    putClientProperty(FlatClientProperties.STYLE_CLASS, "small");
    viewModel.addListener(() -> {
      if (viewModel.isConnected()) {
        Replica replica = viewModel.getReplica();
        lines.addSample(replica.generation(), replica.population(), replica.colourCounts());
        repaint();
      }
    });
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    List<PopulationLines.Line> visibleLines = lines.listLines();
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    if (visibleLines.getFirst().series().getBuckets().size() < 2) {
      g.setColor(Palette.SECONDARY_TEXT);
      drawAlignedText(
          g, "Run the board to chart its population", getWidth() / 2, 0.5, getHeight() / 2);
    } else {
      paintLines(g, visibleLines);
    }
    g.dispose();
  }

  private void paintLines(Graphics2D g, List<PopulationLines.Line> visibleLines) {
    List<PopulationSeries.Bucket> allBuckets =
        visibleLines.stream().flatMap(line -> line.series().getBuckets().stream()).toList();
    long firstGeneration = allBuckets.getFirst().generation();
    long lastGeneration = visibleLines.getFirst().series().getLatestGeneration();
    long min = allBuckets.stream().mapToLong(PopulationSeries.Bucket::min).min().orElseThrow();
    long max = allBuckets.stream().mapToLong(PopulationSeries.Bucket::max).max().orElseThrow();
    Rectangle plotArea = paintAxes(g, firstGeneration, lastGeneration, min, max);
    double xScale = (double) plotArea.width / Math.max(1, lastGeneration - firstGeneration);
    double yScale = (double) plotArea.height / Math.max(1, max - min);
    g.setStroke(
        new BasicStroke(UIScale.scale(1.5f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_BEVEL));
    for (PopulationLines.Line line : visibleLines) {
      List<PopulationSeries.Bucket> buckets = line.series().getBuckets();
      Path2D path = new Path2D.Double();
      path.moveTo(plotArea.x, plotArea.getMaxY() - (buckets.getFirst().min() - min) * yScale);
      for (PopulationSeries.Bucket bucket : buckets) {
        double x = plotArea.x + (bucket.generation() - firstGeneration) * xScale;
        path.lineTo(x, plotArea.getMaxY() - (bucket.min() - min) * yScale);
        path.lineTo(x, plotArea.getMaxY() - (bucket.max() - min) * yScale);
      }
      Integer colour = line.colour();
      g.setColor(colour == null ? Palette.LIVE_CELL : Palette.getOwnerColour(colour));
      g.draw(path);
    }
  }

  /** Returns the plot area inside the axes. */
  private Rectangle paintAxes(
      Graphics2D g, long firstGeneration, long lastGeneration, long min, long max) {
    FontMetrics metrics = g.getFontMetrics();
    int gap = UIScale.scale(8);
    int left = metrics.stringWidth(NumberFormats.formatGrouped(max)) + 2 * gap;
    Rectangle plotArea =
        new Rectangle(
            left, gap, getWidth() - left - gap, getHeight() - metrics.getHeight() - 2 * gap);
    int bottom = plotArea.y + plotArea.height;
    g.setColor(Palette.GRID);
    g.fillRect(plotArea.x, plotArea.y, plotArea.width, 1);
    g.fillRect(plotArea.x, bottom, plotArea.width, 1);
    g.setColor(Palette.SECONDARY_TEXT);
    drawAlignedText(
        g, NumberFormats.formatGrouped(max), left - gap, 1, plotArea.y + metrics.getAscent() / 2);
    drawAlignedText(
        g, NumberFormats.formatGrouped(min), left - gap, 1, bottom + metrics.getAscent() / 2);
    int baseline = bottom + metrics.getHeight();
    drawAlignedText(g, NumberFormats.formatGrouped(firstGeneration), left, 0, baseline);
    String latestGeneration = NumberFormats.formatGrouped(lastGeneration);
    if (metrics.stringWidth(TITLE) + 2 * (metrics.stringWidth(latestGeneration) + gap)
        <= plotArea.width) {
      drawAlignedText(g, TITLE, left + plotArea.width / 2, 0.5, baseline);
    }
    drawAlignedText(g, latestGeneration, left + plotArea.width, 1, baseline);
    return plotArea;
  }

  /** {@code alignment} is the fraction of the text's width that is left of {@code x}. */
  private static void drawAlignedText(
      Graphics2D g, String text, int x, double alignment, int baseline) {
    g.drawString(text, x - (int) (g.getFontMetrics().stringWidth(text) * alignment), baseline);
  }
}
