package org.truefactor.weka;

import java.beans.BeanInfo;
import java.beans.IntrospectionException;
import java.beans.Introspector;
import java.beans.SimpleBeanInfo;
import java.util.ArrayList;
import java.util.List;

/** Shows the properties of a scheme's interfaces in the editor. Java 17 finds none in a default method by itself. */
public abstract class InterfaceBeanInfo extends SimpleBeanInfo {
    @Override
    public BeanInfo[] getAdditionalBeanInfo() {
        try {
            Class<?> scheme = Class.forName(getClass().getName().replaceFirst("BeanInfo$", ""));
            List<BeanInfo> found = new ArrayList<>();
            for (Class<?> type : scheme.getInterfaces()) {
                found.add(Introspector.getBeanInfo(type));
            }
            return found.toArray(BeanInfo[]::new);
        } catch (ClassNotFoundException | IntrospectionException misnamed) {
            throw new IllegalStateException(misnamed);
        }
    }
}
