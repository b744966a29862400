package io.github.parlormc.bridge.wire;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps nulls out of decoded records, where Gson would let them in: unless it is {@link
 * OptionalField}, an absent list or map is empty, and any other absent object is an error.
 */
final class NonNullRecords implements TypeAdapterFactory {
  @Override
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
    if (!type.getRawType().isRecord()) {
      return null;
    }
    RecordComponent[] fields = type.getRawType().getRecordComponents();
    TypeAdapter<T> plain = gson.getDelegateAdapter(this, type);
    TypeAdapter<JsonElement> trees = gson.getAdapter(JsonElement.class);
    return new TypeAdapter<T>() {
      @Override
      public void write(JsonWriter out, T value) throws IOException {
        plain.write(out, value);
      }

      @Override
      public T read(JsonReader in) throws IOException {
        JsonObject object = trees.read(in).getAsJsonObject();
        for (RecordComponent field : fields) {
          complete(gson, object, field);
        }
        return plain.fromJsonTree(object);
      }
    };
  }

  private static boolean holdsNull(JsonElement value) {
    return value.isJsonNull()
        || (value instanceof JsonArray list
            && list.asList().stream().anyMatch(NonNullRecords::holdsNull));
  }

  private static void complete(Gson gson, JsonObject object, RecordComponent field) {
    String name = field.getName();
    Class<?> type = field.getType();
    JsonElement value = object.get(name);
    if (value != null && !value.isJsonNull()) {
      if (holdsNull(value)
          || (type == Map.class
              && value instanceof JsonObject map
              && map.asMap().values().stream().anyMatch(NonNullRecords::holdsNull))
          || (type == float.class && !Float.isFinite(value.getAsFloat()))
          || (type.isEnum() && gson.fromJson(value, type) == null)) {
        throw new JsonParseException("the field " + name + " has a bad value");
      }
    } else if (field.isAnnotationPresent(OptionalField.class)) {
      object.remove(name);
    } else if (type == List.class) {
      object.add(name, new JsonArray());
    } else if (type == Map.class) {
      object.add(name, new JsonObject());
    } else if (type.isPrimitive()) {
      object.remove(name);
    } else {
      throw new JsonParseException("the field " + name + " is missing");
    }
  }
}
