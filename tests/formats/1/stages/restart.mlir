module @restart attributes {mhlo.num_partitions = 2 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["stage"=2]>
  func.func public @main(
    %arg0: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg1: tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    %arg2: tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    %arg3: tensor<4x12x40xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    %arg4: tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>}
  ) -> (
    tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>}
  ) {
    %out0, %out1, %out2, %out3, %out4, %out5, %out6, %out7, %out8, %out9 = sdy.manual_computation(%arg0, %arg1, %arg2, %arg3, %arg4)
        in_shardings=[<@mesh, []>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>]
        out_shardings=[<@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>]
        manual_axes={"stage"} (%v0: tensor<i32>, %v1: tensor<34x12xf32>, %v2: tensor<34x12xf32>, %v3: tensor<2x12x40xf32>, %v4: tensor<2x12x20xf32>) {
      %v5 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v6 = stablehlo.broadcast_in_dim %v5, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v7 = stablehlo.broadcast_in_dim %v5, dims = [] : (tensor<f32>) -> tensor<12x34xf32>
      %v8 = stablehlo.broadcast_in_dim %v5, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v9 = stablehlo.broadcast_in_dim %v5, dims = [] : (tensor<f32>) -> tensor<2x20x12xf32>
      %v10 = stablehlo.transpose %v7, dims = [1, 0] : (tensor<12x34xf32>) -> tensor<34x12xf32>
      %v11 = stablehlo.transpose %v9, dims = [0, 2, 1] : (tensor<2x20x12xf32>) -> tensor<2x12x20xf32>
      sdy.return %v6, %v6, %v10, %v10, %v8, %v8, %v8, %v8, %v11, %v11 : tensor<34x12xf32>, tensor<34x12xf32>, tensor<34x12xf32>, tensor<34x12xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>
    } : (tensor<i32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x40xf32>, tensor<4x12x20xf32>) -> (tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>)
    return %out0, %out1, %out2, %out3, %out4, %out5, %out6, %out7, %out8, %out9 : tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>
  }
}
