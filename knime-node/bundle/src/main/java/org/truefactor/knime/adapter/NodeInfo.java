package org.truefactor.knime.adapter;

import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/**
 * What a node is. Its ports, settings, dialog and description all derive from this.
 *
 * @param type one of KNIME's node types, which sets the node's colour
 * @param icon the name of its picture, without the ending
 * @param intro paragraphs, of which the first is also the short description
 * @param analyses whether it has a column filter and a view of its report
 */
public record NodeInfo(
        String name,
        String type,
        String icon,
        List<String> intro,
        List<String> keywords,
        Settings defaults,
        boolean analyses,
        List<Port> in,
        List<Port> out) {
    /** The settings key of the column filter. */
    public static final String COLUMNS = "columns";

    static final String COLUMNS_HELP =
            "The columns to analyse. Screening leaves out those that are no variables, and says so. With 'Any unknown column' among the excludes, the includes are your own list, and no guess leaves one out.";

    private static final String NAMESPACE = "http://knime.org/node/v4.1";

    /** A port for a table or for a model. */
    public record Port(String name, String help, boolean model) {
        static Port table(String name, String help) {
            return new Port(name, help, false);
        }

        static Port model(String help) {
            return new Port("Model", help, true);
        }
    }

    /** The node's description, in KNIME's format. */
    public Document description() {
        Document document = emptyDocument();
        Element root = document.createElementNS(NAMESPACE, "knimeNode");
        document.appendChild(root);
        root.setAttribute("icon", "./icons/" + icon + ".png");
        root.setAttribute("type", type);
        add(root, "name", name);
        add(root, "shortDescription", intro.get(0));
        Element full = add(root, "fullDescription", "");
        Element paragraphs = add(full, "intro", "");
        intro.forEach(paragraph -> add(paragraphs, "p", paragraph));
        if (analyses) {
            add(full, "option", COLUMNS_HELP).setAttribute("name", "Columns to analyse");
        }
        defaults.options()
                .forEach(option -> add(full, "option", help(option)).setAttribute("name", NodeOptions.label(option)));
        Element ports = add(root, "ports", "");
        addPorts(ports, "inPort", in);
        addPorts(ports, "outPort", out);
        if (analyses) {
            addNumbered(add(root, "views", ""), "view", 0, "Report", "The findings, tables and charts.");
        }
        Element words = add(root, "keywords", "");
        add(words, "keyword", "TrueFactor");
        keywords.forEach(keyword -> add(words, "keyword", keyword));
        return document;
    }

    private String help(Option<?> option) {
        String choices = option.choices().isEmpty() ? "" : " Choices: " + String.join(", ", option.choices()) + ".";
        String fallback = defaults.text(option).isEmpty() ? "" : " Default: " + defaults.text(option) + ".";
        return option.help() + choices + fallback + " Flow variable key: " + option.name() + ".";
    }

    private static void addPorts(Element parent, String tag, List<Port> ports) {
        for (int i = 0; i < ports.size(); i++) {
            addNumbered(parent, tag, i, ports.get(i).name(), ports.get(i).help());
        }
    }

    private static void addNumbered(Element parent, String tag, int index, String name, String text) {
        Element element = add(parent, tag, text);
        element.setAttribute("index", Integer.toString(index));
        element.setAttribute("name", name);
    }

    private static Element add(Element parent, String tag, String text) {
        Element element = parent.getOwnerDocument().createElementNS(NAMESPACE, tag);
        element.setTextContent(text);
        parent.appendChild(element);
        return element;
    }

    private static Document emptyDocument() {
        try {
            return DocumentBuilderFactory.newDefaultNSInstance()
                    .newDocumentBuilder()
                    .newDocument();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }
}
